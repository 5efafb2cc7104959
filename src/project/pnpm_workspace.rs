//! `pnpm-workspace.yaml`.

use crate::{
    error::{Error, Result},
    files::Checked,
    limits,
};
use yaml_rust2::{
    ScanError,
    parser::{Event, Parser},
};

/// The `packages` of the file in `folder`, if there is one.
pub fn patterns(folder: &Checked) -> Result<Option<Vec<String>>> {
    let Some(file) = folder.join("pnpm-workspace.yaml").ok().filter(|file| file.real.exists()) else { return Ok(None) };
    let text = file.read_text(&limits::MANIFEST)?;
    parse(&text).map(Some).map_err(|error| Error::new(format!("{}: {error}", file.shown), "Fix the file."))
}

/// Reads events and builds no tree, so that aliases cannot multiply.
fn parse(text: &str) -> std::result::Result<Vec<String>, ScanError> {
    let mut parser = Parser::new_from_str(text);
    let mut patterns = Vec::new();
    let mut depth = 0;
    let mut in_packages = false;
    loop {
        let (event, _) = parser.next_token()?;
        match event {
            Event::StreamEnd => return Ok(patterns),
            Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(key, ..) if depth == 1 => in_packages = key == "packages",
            Event::Scalar(pattern, ..) if depth == 2 && in_packages => patterns.push(pattern),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_packages_list_gives_patterns() {
        assert_eq!(parse("catalog:\n  react: 19\npackages:\n  - p/*\nignored:\n  - x\n").unwrap(), ["p/*"]);
    }
}
