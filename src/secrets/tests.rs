use super::{Suspicion, find};
use proptest::prelude::*;

/// Each form is tried with this many random values. A short one can look like a name by chance.
const TRIES: usize = 100;
const MOST_WRONG: usize = 6;

fn filled(form: &str, random: &mut fastrand::Rng) -> String {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let fill = |field: &regex_lite::Captures| -> String {
        let alphabet = match &field[1] {
            "h" => "0123456789abcdef".to_owned(),
            "d" => LETTERS[52..].to_owned(),
            "u" => LETTERS[26..].to_owned(),
            "l" => LETTERS[26..].to_lowercase(),
            "b" => format!("{LETTERS}+/"),
            "w" => format!("{LETTERS}-_"),
            "p" => format!("{LETTERS}!@#%^&*"),
            _ => LETTERS.to_owned(),
        };
        (0..field[2].parse().unwrap()).map(|_| char::from(*random.choice(alphabet.as_bytes()).unwrap())).collect()
    };
    regex_lite::Regex::new(r"«(\w)(\d+)»").unwrap().replace_all(form, fill).replace('⏎', "\n")
}

/// The forms with this mark that are judged wrongly too often.
fn misjudged(mark: &str, is_credential: bool) -> Vec<&'static str> {
    let mut random = fastrand::Rng::with_seed(1);
    let forms: Vec<_> = include_str!("forms.txt").lines().filter_map(|line| line.strip_prefix(mark)).collect();
    assert!(forms.len() > 90);
    let mut is_wrong = |form: &str| find(&filled(form, &mut random), Suspicion::Usual).is_some() != is_credential;
    forms.into_iter().filter(|form| (0..TRIES).filter(|_| is_wrong(form)).count() > MOST_WRONG).collect()
}

#[test]
fn credentials_are_found() {
    assert_eq!(misjudged("+ ", true), [""; 0]);
}

#[test]
fn near_misses_pass() {
    assert_eq!(misjudged("- ", false), [""; 0]);
}

#[test]
fn a_made_up_password_counts_only_where_passwords_are_expected() {
    assert_eq!(find("password: hunter22", Suspicion::Usual), None);
    assert!(find("password: hunter22", Suspicion::High).is_some());
    assert_eq!(find(r#""password": "Password""#, Suspicion::High), None);
}

proptest! {
    #![proptest_config(crate::seeded())]
    #[test]
    fn no_text_around_a_credential_hides_it(
        before in r"(key|pass|Token|密码|://|@tcp\(|sk-|[=:\\% ]|\PC){0,20}",
        after in r"(key|pass|Token|密码|://|[=:\\% ]|\PC){0,20}",
    ) {
        let text = format!("{before}\nDB_PASSWORD=q8Zr4LmN2xTb7Yc1Vd9K\n{after}");
        prop_assert!(find(&text, Suspicion::Usual).is_some());
    }
}
