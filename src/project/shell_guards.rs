//! Refusing the shell code that would crash or stall the parser. An error is the reason to show.

use brush_parser::Token;

const LONGEST_SCRIPT: usize = 32 << 10;
const MOST_EXPANSIONS: usize = 200;
const MOST_COMPOUND_COMMANDS: usize = 16;
const DEEPEST: usize = 6;

/// The parser panics on one that overflows: a file descriptor, or the N of `~N`.
const HUGE_NUMBER: &str = "a number in it is too large";
pub const TOO_DEEP: &str = "it is too long or nests too deeply";

pub fn check_script(script: &str) -> Result<(), &'static str> {
    if script.len() > LONGEST_SCRIPT || script.matches('$').count() > MOST_EXPANSIONS {
        return Err(TOO_DEEP);
    }
    // Some of them make the tokenizer allocate without end.
    if script.replace("\\\n", "").contains("<<") {
        return Err("it may have a here-document");
    }
    Ok(())
}

pub fn check_tokens(tokens: &[Token]) -> Result<(), &'static str> {
    if nests_deeply(tokens) {
        return Err(TOO_DEEP);
    }
    if tokens.array_windows().any(|[number, next]| is_huge_descriptor(number, next)) {
        return Err(HUGE_NUMBER);
    }
    Ok(())
}

pub fn check_word(word: &str) -> Result<(), &'static str> {
    // The first character after `~` may be a sign.
    let is_huge = |after_tilde: &str| after_tilde.bytes().skip(1).take_while(u8::is_ascii_digit).count() > 17;
    if word.split('~').skip(1).any(is_huge) {
        return Err(HUGE_NUMBER);
    }
    if word.matches(['(', '{', '[']).count() > DEEPEST {
        return Err(TOO_DEEP);
    }
    Ok(())
}

/// Whether the parser, which recurses and backtracks, could take its stack or hours.
fn nests_deeply(tokens: &[Token]) -> bool {
    let count = |words: &[&str]| tokens.iter().filter(|token| words.contains(&token.to_str())).count();
    // In a `case`, `)` also ends patterns.
    let has_case = count(&["case"]) > 0;
    let mut depth = 0usize;
    let mut deepest = 0;
    for token in tokens {
        match token.to_str() {
            "(" | "case" | "[[" => depth += 1,
            ")" if !has_case => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest > DEEPEST
        || count(&["{", "if", "while", "until", "for", "coproc", "function", "!"]) > MOST_COMPOUND_COMMANDS
}

fn is_huge_descriptor(number: &Token, next: &Token) -> bool {
    let is_joined = number.location().end.index == next.location().start.index;
    let digits = number.to_str();
    is_joined
        && next.to_str().starts_with(['<', '>'])
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && digits.parse::<i32>().is_err()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_here_document_is_refused_across_a_continued_line() {
        assert!(check_script("cat <\\\n<E").is_err());
    }

    #[test]
    fn a_huge_number_after_a_tilde_is_refused() {
        assert_eq!(check_word("~99999999999999999999"), Err(HUGE_NUMBER));
    }
}
