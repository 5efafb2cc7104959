//! Tokens that their issuers mark with a prefix.

use super::{is_placeholder, leading, random::is_random};

struct Issuer {
    what: &'static str,
    prefixes: &'static [&'static str],
    /// The least length of what follows the prefix.
    shortest: usize,
}

const fn issuer(what: &'static str, shortest: usize, prefixes: &'static [&'static str]) -> Issuer {
    Issuer { what, prefixes, shortest }
}

const ISSUERS: &[Issuer] = &[
    issuer("a GitHub token", 30, &["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"]),
    issuer("a GitLab token", 20, &["glpat-", "glrt-", "gldt-", "glptt-"]),
    issuer("an Alibaba Cloud access key", 12, &["LTAI"]),
    issuer("a Tencent Cloud key", 30, &["AKID"]),
    issuer("a Google credential", 28, &["AIza", "ya29.", "GOCSPX-"]),
    issuer("a DingTalk secret", 64, &["SEC"]),
    issuer("an API key", 20, &["sk-", "gsk_", "xai-", "pplx-", "r8_", "tvly-", "nvapi-", "lsv2_", "PMAK-"]),
    issuer("a Stripe key", 16, &["sk_live_", "rk_live_", "sk_test_", "rk_test_", "whsec_"]),
    issuer("a Slack token", 20, &["xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xoxe-", "xapp-"]),
    issuer("a registry token", 27, &["npm_", "pypi-", "hf_", "dckr_pat_", "rubygems_"]),
    issuer("a cloud token", 27, &["dop_v1_", "hvs.", "hvb.", "dapi", "sbp_", "sb_secret_", "dp.pt.", "pscale_pw_"]),
    issuer("an access token", 27, &["shpat_", "shpss_", "lin_api_", "SG.", "glsa_", "sntrys_", "ntn_", "ATATT"]),
    issuer("a token of ours", 27, &["mcpm_"]),
    issuer("a private key", 50, &["AGE-SECRET-KEY-1"]),
];

const SHORTEST: usize = 16;
const LONGEST: usize = 600;

fn is_token_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)
}

pub fn find(text: &str) -> Option<&'static str> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(window) = bytes.get(at..at + SHORTEST) {
        // Looking from the far end skips most of ordinary text.
        match window.iter().rposition(|&byte| !is_token_byte(byte)) {
            Some(gap) => at += gap + 1,
            None if let Some(what) = token_at(text, at) => return Some(what),
            None => at += 1,
        }
    }
    None
}

fn token_at(text: &str, at: usize) -> Option<&'static str> {
    let before = &text.as_bytes()[..at];
    // A word also begins after an escape such as `\n` or `%3D`.
    if !matches!(before, [.., b'\\', _] | [.., b'%', _, _]) && before.last().is_some_and(u8::is_ascii_alphanumeric) {
        return None;
    }
    let word = leading(&text[at..], LONGEST, is_token_byte);
    if is_aws_key(word) {
        return Some("an AWS access key");
    } else if is_json_web_token(word) {
        return Some("a JSON web token");
    }
    // Base 64 spells any short run of letters sooner or later.
    let may_be_chance = |prefix: &str| matches!(before, [.., b'/' | b'+']) && prefix.chars().all(char::is_alphanumeric);
    let has_issued = |issuer: &&Issuer| {
        let prefixes = issuer.prefixes.iter().filter(|prefix| word.starts_with(**prefix) && !may_be_chance(prefix));
        let mut bodies = prefixes.map(|prefix| &word[prefix.len()..]);
        bodies.any(|body| body.len() >= issuer.shortest && is_generated(body) && !is_placeholder(body))
    };
    ISSUERS.iter().find(has_issued).map(|issuer| issuer.what)
}

/// After such a prefix, a long unbroken run of letters and digits is enough.
fn is_generated(body: &str) -> bool {
    let is_mixed = |run: &str| run.contains(char::is_numeric) && run.contains(char::is_alphabetic);
    is_random(body) || body.len() >= 32 && body.split(['-', '_', '.']).any(|run| run.len() >= 24 && is_mixed(run))
}

fn is_aws_key(word: &str) -> bool {
    let id = || leading(word, LONGEST, |byte| byte.is_ascii_alphanumeric());
    (word.starts_with("AKIA") || word.starts_with("ASIA"))
        && id().len() == 20
        && !id().contains(char::is_lowercase)
        && !is_placeholder(id())
}

/// Its header and its claims are both JSON objects in base 64, and a signature follows.
fn is_json_web_token(word: &str) -> bool {
    word.starts_with("eyJ") && word.contains(".eyJ") && word.len() >= 80 && !is_placeholder(word)
}
