//! Mending the arguments that models send, guided by the schema. A text field is never parsed.

use super::schema::Schema;
use crate::{
    error::{Error, Result},
    text,
};
use serde_json::{Number, Value};

/// A message without `"arguments": null`, which some clients send for none and rmcp refuses.
pub fn without_null(message: Vec<u8>) -> Vec<u8> {
    const KEY: &[u8] = b"\"arguments\"";
    let mended = || {
        let is_null = |rest: &[u8]| {
            rest.trim_ascii_start().strip_prefix(b":").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"null"))
        };
        memchr::memmem::find_iter(&message, KEY).find(|at| is_null(&message[at + KEY.len()..]))?;
        let mut value: Value = serde_json::from_slice(&message).ok()?;
        value.get_mut("params")?.as_object_mut()?.remove("arguments").filter(Value::is_null)?;
        serde_json::to_vec(&value).ok()
    };
    mended().unwrap_or(message)
}

/// Makes `value` fit `schema`, or says which part does not. `name` is the path to it.
pub fn mend(value: &mut Value, schema: &Schema, name: &str) -> Result<()> {
    let kind = schema.get("type").and_then(Value::as_str).unwrap_or_default();
    if let Some(text) = value.as_str().filter(|_| kind != "string") {
        let text = if kind == "boolean" { text.to_ascii_lowercase() } else { text.to_owned() };
        let is_meant = |parsed: &Value| kind != "array" || parsed.is_array() || parsed.is_object();
        *value = serde_json::from_str(&text).ok().filter(is_meant).unwrap_or(Value::String(text));
    }
    match (kind, &mut *value) {
        ("string", Value::String(_)) | ("boolean", Value::Bool(_)) | ("number", Value::Number(_)) => {}
        // An id can happen to be all digits.
        ("string", Value::Number(number)) if name == "id" && number.is_u64() => *value = number.to_string().into(),
        ("integer", Value::Number(number)) if number.as_f64().is_some_and(|float| float.fract() == 0.0) => {
            if number.is_f64() {
                *number = Number::from(number.as_f64().unwrap_or_default() as i64);
            }
        }
        ("array", Value::Array(items)) => {
            if let Some(Value::Object(item)) = schema.get("items") {
                items
                    .iter_mut()
                    .enumerate()
                    .try_for_each(|(index, value)| mend(value, item, &format!("{name}[{index}]")))?;
            }
        }
        ("array", Value::String(_) | Value::Object(_)) => {
            *value = Value::Array(vec![value.take()]);
            mend(value, schema, name)?;
        }
        ("object", Value::Object(fields)) => mend_fields(fields, schema, name)?,
        _ => {
            let found = match value {
                // The text itself could be long, or a secret.
                Value::String(_) => "a string".into(),
                Value::Array(_) => "an array".into(),
                Value::Object(_) => "an object".into(),
                other => other.to_string(),
            };
            let name = if name.is_empty() { "the arguments" } else { name };
            return Err(Error::new(
                format!("{name} must be of type {kind}, not {found}"),
                "Correct it and call again.",
            ));
        }
    }
    Ok(())
}

fn mend_fields(fields: &mut Schema, schema: &Schema, name: &str) -> Result<()> {
    let empty = Schema::new();
    let known = schema.get("properties").and_then(Value::as_object).unwrap_or(&empty);
    let path = |key: &str| if name.is_empty() { key.to_owned() } else { format!("{name}.{key}") };
    let refusal = |cause: String| {
        Error::new(
            cause,
            format!("The parameters are: {}.", known.keys().map(String::as_str).collect::<Vec<_>>().join(", ")),
        )
    };
    if let Some(unknown) = fields.keys().find(|key| !known.contains_key(*key)) {
        return Err(refusal(format!("unknown parameter {:?}", path(&text::clip(unknown, 60)))));
    }
    fields.retain(|key, value| !(value.is_null() || *value == "" && known[key]["type"] != "string"));
    let mut required = schema.get("required").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
    if let Some(missing) = required.find(|key| !fields.contains_key(*key)) {
        return Err(refusal(format!("the required parameter {} is missing", path(missing))));
    }
    fields.iter_mut().try_for_each(|(key, value)| mend(value, known[key].as_object().unwrap_or(&empty), &path(key)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use serde_json::json;

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn stringified_values_are_restored_and_text_is_untouched(text in r#"null|\[1\]|"a"|5|\PC{0,8}"#, count: u32, flag: bool, tags: Vec<String>) {
            let schema = json!({"type": "object", "properties": {
                "text": {"type": "string"}, "count": {"type": "integer"}, "flag": {"type": "boolean"},
                "tags": {"type": "array", "items": {"type": "string"}}, "since": {"type": "string"},
            }});
            let mut sent = json!({"text": text, "count": count.to_string(), "flag": flag.to_string(), "tags": json!(tags).to_string(), "since": null});
            mend(&mut sent, schema.as_object().unwrap(), "").unwrap();
            prop_assert_eq!(sent, json!({"text": text, "count": count, "flag": flag, "tags": tags}));
        }
    }
}
