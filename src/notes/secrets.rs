//! Spotting real-looking credentials. Talk about them, hashes and placeholders pass.

use crate::error::{Error, Result};

/// Prefixes, the least length of what follows, and whose they are.
const TOKENS: &[(&[&str], usize, &str)] = &[
    (&["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"], 30, "a GitHub token"),
    (&["glpat-", "glrt-", "gldt-"], 20, "a GitLab token"),
    (&["AKIA", "ASIA"], 16, "an AWS access key"),
    (&["LTAI"], 12, "an Alibaba Cloud access key"),
    (&["AKID"], 30, "a Tencent Cloud key"),
    (&["AIza", "ya29.", "GOCSPX-"], 28, "a Google credential"),
    (&["sk-", "gsk_", "xai-", "pplx-", "r8_"], 20, "an API key"),
    (&["sk_live_", "rk_live_", "sk_test_", "rk_test_", "whsec_"], 16, "a Stripe key"),
    (&["xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xapp-", "hooks.slack.com/services/"], 20, "a Slack token"),
    (
        &["npm_", "pypi-", "hf_", "dckr_pat_", "dop_v1_", "shpat_", "lin_api_", "hvs.", "SG.", "mcpm_"],
        27,
        "an access token",
    ),
    (&["AGE-SECRET-KEY-1"], 50, "a private key"),
    (&["eyJ"], 80, "a JSON web token"),
];

pub(super) fn refuse(text: &str) -> Result<()> {
    match token(text).or_else(|| private_key(text)).or_else(|| url_password(text)).or_else(|| assigned_secret(text)) {
        None => Ok(()),
        Some(what) => Err(Error::new(
            format!("not saved: the text holds what looks like a credential ({what})"),
            "Save where the secret is kept, not its value. A person can override this at the terminal with --allow-secret.",
        )),
    }
}

fn is_placeholder(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    ["example", "xxxx", "your", "placeholder", "redacted", "changeme", "dummy"].iter().any(|word| lower.contains(word))
}

/// Words change between small letters, capitals and digits seldom; random text does all the time.
fn changes(text: &str) -> usize {
    let kind = |byte: u8| (byte.is_ascii_lowercase(), byte.is_ascii_digit());
    let is_change = |pair: &&[u8]| pair.iter().all(u8::is_ascii_alphanumeric) && kind(pair[0]) != kind(pair[1]);
    text.as_bytes().windows(2).filter(is_change).count()
}

/// Random text has a long stretch of mixed characters; a name such as `npm_config_registry` has not.
fn looks_random(body: &str) -> bool {
    let kinds = |piece: &str| {
        [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit]
            .iter()
            .filter(|is| piece.bytes().any(|b| is(&b)))
            .count()
    };
    let variety = |piece: &str| piece.bytes().fold(0u128, |seen, byte| seen | 1 << (byte & 127)).count_ones();
    let is_mixed =
        |piece: &str| piece.len() >= 12 && (kinds(piece) > 1 || piece.len() == body.len()) && variety(piece) >= 7;
    let is_wordy = body.contains(['-', '_', '/'])
        && changes(body) * 8 < body.len()
        && body.split(['-', '_', '.', '/']).all(|piece| piece.len() < 20);
    !is_wordy && (body.split(['-', '_', '.', '/']).any(is_mixed) || kinds(body) == 3 && variety(body) >= 18)
}

/// Also after an escape such as `\n` or `%3D`.
fn begins_word(before: &[u8]) -> bool {
    matches!(before, [] | [.., b'\\', _] | [.., b'%', _, _])
        || before.last().is_some_and(|last| !last.is_ascii_alphanumeric())
}

fn token(text: &str) -> Option<&'static str> {
    let bytes = text.as_bytes();
    let starts = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_alphabetic() && begins_word(&bytes[..at]));
    starts.into_iter().find_map(|start| {
        let length =
            bytes[start..].iter().take(300).take_while(|b| b.is_ascii_alphanumeric() || b"-_./".contains(b)).count();
        let word = Some(&text[start..start + length]).filter(|word| word.len() >= 16)?;
        TOKENS.iter().find_map(|&(prefixes, least, what)| {
            let body = prefixes.iter().find_map(|prefix| word.strip_prefix(prefix))?;
            let is_aws = word.starts_with("AKIA") || word.starts_with("ASIA");
            let is_whole = (!word.starts_with("eyJ") || word.contains(".eyJ"))
                && (!is_aws
                    || body.bytes().take_while(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()).count()
                        == 16);
            (body.len() >= least && is_whole && looks_random(body) && !is_placeholder(body)).then_some(what)
        })
    })
}

fn private_key(text: &str) -> Option<&'static str> {
    let has_body = |(at, _): (usize, &str)| {
        let mut pieces = crate::text::clip(&text[at..], 400).into_owned();
        pieces.retain(|character| character != '\\');
        pieces
            .split(|c: char| !c.is_ascii_alphanumeric() && !"+/".contains(c))
            .any(|line| line.len() >= 32 && !is_placeholder(line))
    };
    text.match_indices("PRIVATE KEY")
        .filter(|&(at, _)| text[at..].starts_with("PRIVATE KEY-") || text[at..].starts_with("PRIVATE KEY BLOCK-"))
        .any(has_body)
        .then_some("a private key")
}

fn is_real_password(password: &str) -> bool {
    let lower = password.to_ascii_lowercase();
    let is_name = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte));
    let is_variable = password
        .strip_prefix('$')
        .is_some_and(|name| name.starts_with(['{', '(']) || is_name(name) || name == name.to_ascii_uppercase());
    let is_stand_in = is_variable
        || password.starts_with(['<', '{', '[', '*', '.', '('])
        || password.starts_with('%') && password.ends_with('%')
        || password.len() < 4
        || is_name(password)
            && (password == password.to_ascii_uppercase()
                || ["pass", "pwd", "secret", "token"].iter().any(|word| lower.contains(word)));
    !is_stand_in && !is_placeholder(password)
}

fn url_password(text: &str) -> Option<&'static str> {
    let has_password = |(at, _): (usize, &str)| {
        let rest = &text[at + 3..text.floor_char_boundary(at + 2000)];
        let url =
            rest.split(|c: char| c.is_whitespace() || "\"`".contains(c) || !c.is_ascii()).next().unwrap_or_default();
        let login = url.split(['/', '?']).next().and_then(|authority| authority.rsplit_once('@')?.0.split_once(':'));
        let parameters = url.split(['?', '&', ';']).skip(1).filter_map(|parameter| parameter.strip_prefix("password="));
        login
            .filter(|(user, password)| user != password)
            .map(|(_, password)| password)
            .into_iter()
            .chain(parameters)
            .any(is_real_password)
    };
    text.match_indices("://").any(has_password).then_some("a password in a URL")
}

/// A setting such as `DB_PASSWORD=` or `密码：`, followed by random text.
fn assigned_secret(text: &str) -> Option<&'static str> {
    let is_secret = |(at, sign): (usize, &str)| {
        let name = text[text.floor_char_boundary(at.saturating_sub(20))..at]
            .trim_end_matches([' ', '"', '\''])
            .to_ascii_lowercase();
        let rest = text[at + sign.len()..text.floor_char_boundary(at + 300)].trim_start_matches([' ', '"', '\'']);
        let value = rest.split(|c: char| !c.is_ascii_graphic() || "\"'`".contains(c)).next().unwrap_or_default();
        ["password", "passwd", "secret", "secret_key", "access_key", "api_key", "apikey", "密码", "密钥"]
            .iter()
            .any(|end| name.ends_with(end))
            && !value.contains(['(', '.', '[', ':'])
            && !value.starts_with(['/', '~'])
            && [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit]
                .iter()
                .all(|is| value.as_bytes().iter().any(is))
            && value.len() >= 12
            && 5 * changes(value) >= 2 * value.len()
            && is_real_password(value)
    };
    text.match_indices(['=', ':', '＝', '：']).any(is_secret).then_some("a password or key in an assignment")
}
