//! Reading the words of a command line.

/// Whether `word` is in a list that spaces separate.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// A program's name, without the usual folders for programs.
pub fn program(word: &str) -> &str {
    let name = word.rsplit_once("node_modules/.bin/").map_or(word, |(_, name)| name);
    name.trim_prefix("/usr/bin/").trim_prefix("/bin/")
}

/// `words` without leading flags, of which those in `with_value` take the next word too.
pub fn after_flags<'a>(mut words: &'a [String], with_value: &str) -> &'a [String] {
    while let [flag, rest @ ..] = words
        && flag.starts_with('-')
    {
        words = if is_among(flag, with_value) { rest.get(1..).unwrap_or_default() } else { rest };
    }
    words
}

#[cfg(test)]
pub fn split(line: &str) -> Vec<String> {
    shlex::split(line).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_usual_folders_are_dropped_from_a_program() {
        assert_eq!(["../node_modules/.bin/tsc", "/usr/bin/env", "./run.sh"].map(program), ["tsc", "env", "./run.sh"]);
    }

    #[test]
    fn a_flag_is_skipped_with_its_value() {
        assert_eq!(after_flags(&split("-y -p typescript tsc -b"), "-p"), ["tsc", "-b"]);
    }

    #[test]
    fn a_flag_without_its_value_leaves_nothing() {
        assert!(after_flags(&split("-p"), "-p").is_empty());
    }
}
