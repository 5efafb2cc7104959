//! Globs as the package managers read them.

use globset::GlobBuilder;

/// A test for `pattern`, in which `*` stays within one part of a path.
pub fn matcher(pattern: &str) -> impl Fn(&str) -> bool + use<> {
    let glob = GlobBuilder::new(pattern.trim_start_matches("./").trim_end_matches('/')).literal_separator(true).build();
    let set = glob.and_then(|glob| globset::GlobSet::new([glob])).unwrap_or_default();
    move |text| set.is_match(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stays_within_one_part_of_a_path() {
        assert_eq!(["p/a", "p/a/b"].map(matcher("./p/*/")), [true, false]);
    }

    #[test]
    fn a_malformed_pattern_matches_nothing() {
        assert!(!matcher("p/[")("p/["));
    }
}
