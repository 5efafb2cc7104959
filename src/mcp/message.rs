//! What is done to a message's bytes before they are parsed, on either transport.

use crate::{error::Result, limits};
use memchr::{memchr2, memmem};
use serde::Deserialize;
use serde_json::Value;
use std::borrow::Cow;

/// What parsing makes of one value, with the copies that the protocol library takes.
const BYTES_PER_VALUE: usize = 256;

/// About how many values `json` holds, or any number above `most`.
fn count_values(mut json: &[u8], most: usize) -> usize {
    let mut count = 1;
    while count <= most
        && let Some((&byte, rest)) = json.split_first()
    {
        count += usize::from(matches!(byte, b',' | b'[' | b'{'));
        json = if byte == b'"' { after_string(rest) } else { rest };
    }
    count
}

fn after_string(mut json: &[u8]) -> &[u8] {
    while let Some(at) = memchr2(b'"', b'\\', json) {
        if json[at] == b'"' {
            return &json[at + 1..];
        }
        json = json.get(at + 2..).unwrap_or_default();
    }
    &[]
}

/// About the memory that `json` takes once parsed. Refuses JSON of countless tiny values, which grows a hundredfold.
pub fn weigh(json: &[u8]) -> Result<usize> {
    let values = count_values(json, limits::VALUES.most);
    limits::VALUES.check(values)?;
    Ok(json.len().max(values * BYTES_PER_VALUE))
}

/// The same for a whole message. A session keeps its handshake, so that has a limit of its own.
pub fn weigh_message(message: &[u8]) -> Result<usize> {
    #[derive(Deserialize)]
    struct Named {
        method: String,
    }
    let weight = weigh(message)?;
    let is_handshake = || serde_json::from_slice(message).is_ok_and(|named: Named| named.method == "initialize");
    if weight > limits::HANDSHAKE.most && is_handshake() { Err(limits::HANDSHAKE.refusal()) } else { Ok(weight) }
}

/// A message without `"arguments": null`, which some clients send for none and rmcp refuses.
pub fn without_null(message: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    const KEY: &[u8] = b"\"arguments\"";
    let mended = || {
        let is_null = |rest: &[u8]| {
            rest.trim_ascii_start().strip_prefix(b":").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"null"))
        };
        memmem::find_iter(&message, KEY).find(|at| is_null(&message[at + KEY.len()..]))?;
        let mut value: Value = serde_json::from_slice(&message).ok()?;
        value.get_mut("params")?.as_object_mut()?.remove("arguments").filter(Value::is_null)?;
        serde_json::to_vec(&value).ok()
    };
    mended().map_or(message, Cow::Owned)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn nothing_inside_a_string_counts_as_a_value(texts in prop::collection::vec(r#"["\\,\[{a]{0,8}"#, 1..8)) {
            let json = serde_json::to_vec(&texts).unwrap();
            prop_assert_eq!(super::count_values(&json, 100), 1 + texts.len());
        }
    }
}
