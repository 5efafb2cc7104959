//! The names of the tasks in a Makefile or a justfile.

use std::collections::HashSet;

/// Takes any line end, and skips empty lines.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.is_empty())
}

fn join_continued_lines(text: &str) -> String {
    text.replace("\\\r\n", " ").replace("\\\n", " ")
}

/// What stands before the colon of an unindented line that is a rule, not an assignment.
fn rule_head(line: &str) -> Option<&str> {
    let colon = line.match_indices(':').map(|(at, _)| at).find(|&at| !line[..at].ends_with('\\'))?;
    let is_assignment = line[colon..].trim_start_matches(':').starts_with('=');
    (!is_assignment && !line.starts_with([' ', '\t', '#', '['])).then(|| &line[..colon])
}

/// Each name once and unescaped, without special and hidden ones such as `.PHONY` and `_helper`.
fn public_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = HashSet::new();
    names
        .filter(|name| name.starts_with(char::is_alphanumeric) && seen.insert(*name))
        .map(|name| name.replace('\\', ""))
        .collect()
}

pub fn make_targets(text: &str) -> Vec<String> {
    let text = join_continued_lines(text);
    let phony: HashSet<_> = lines(&text)
        .filter_map(|line| line.strip_prefix(".PHONY"))
        .flat_map(|rest| rest.split([':', ' ', '\t']))
        .collect();
    // A target that looks like a file is no task, unless it says so.
    let is_task =
        |name: &&str| phony.contains(name) || name.chars().all(|c| c.is_alphanumeric() || r"-_\:".contains(c));
    let heads = lines_outside_defines(&text).filter_map(rule_head).filter(|head| is_make_rule(head));
    public_names(heads.flat_map(str::split_whitespace).filter(is_task))
}

fn lines_outside_defines(text: &str) -> impl Iterator<Item = &str> {
    let mut in_define = false;
    lines(text).filter(move |line| {
        if ["define ", "export define ", "override define "].iter().any(|start| line.starts_with(start)) {
            in_define = true;
        } else if line.trim_start().starts_with("endef") {
            in_define = false;
        }
        !in_define
    })
}

fn is_make_rule(head: &str) -> bool {
    // With no operand, the word is a target's name.
    let is_directive = |keyword: &&str| head.starts_with(keyword) && head.trim_end().len() > keyword.len();
    !head.contains(['=', '$', '(']) && !["include ", "-include ", "vpath "].iter().any(is_directive)
}

pub fn just_recipes(text: &str) -> Vec<String> {
    let text = join_continued_lines(text);
    let is_import = |head: &str| head.starts_with("import") && head.contains(['"', '\'']) && !head.contains('=');
    let heads = public_just_lines(&text).filter_map(rule_head).filter(|head| !is_import(head));
    public_names(heads.filter_map(|head| head.trim_start_matches('@').split_whitespace().next()))
}

/// Skips the insides of multi-line strings, and the line that a `[private]` attribute applies to.
fn public_just_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut in_string = false;
    let mut is_private = false;
    lines(text).filter(move |line| {
        let is_hidden = in_string || is_private;
        let has_unpaired_quotes = ["\"\"\"", "'''", "```"].iter().any(|quotes| line.matches(quotes).count() % 2 == 1);
        if has_unpaired_quotes && (in_string || line.contains(":=")) {
            in_string = !in_string;
        }
        let is_attribute = line.starts_with('[');
        is_private = is_attribute && (is_private || line.split(['[', ',', ']']).any(|name| name.trim() == "private"));
        !is_hidden
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_target_is_a_task_only_if_it_is_phony() {
        assert_eq!(make_targets(".PHONY: test.unit\nmain.o:\ntest.unit:\n"), ["test.unit"]);
    }

    #[test]
    fn a_target_with_several_rules_is_one_task() {
        assert_eq!(make_targets("all: a\nall: b\n"), ["all"]);
    }

    #[test]
    fn the_body_of_a_define_has_no_tasks() {
        assert_eq!(make_targets("define X\na:\nendef\nb:\n"), ["b"]);
    }

    #[test]
    fn a_private_recipe_is_no_task() {
        assert_eq!(just_recipes("[private]\n[no-cd]\na:\n_b:\n@c:\n"), ["c"]);
    }
}
