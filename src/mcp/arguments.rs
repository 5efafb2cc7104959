//! Mending the arguments that models and clients send, guided by the schema. A text field is never parsed.

use super::{message, schema::Schema};
use crate::{
    error::{Error, Result},
    text,
};
use serde_json::{Number, Value};
use std::{path::Path, sync::LazyLock};

/// Parameters that clients add to every tool for their own use, and then pass on.
const ADDED_BY_CLIENTS: [&str; 3] = ["wait_for_previous", "task_progress", "toolCallId"];

static NOTHING: LazyLock<Schema> = LazyLock::new(Schema::new);

fn kind_of(schema: &Schema) -> &str {
    schema.get("type").and_then(Value::as_str).unwrap_or_default()
}

/// What `text` spells, where the schema wants something other than text.
fn unquoted(text: String, kind: &str) -> Result<Value> {
    if text.trim_start().starts_with(['[', '{']) {
        message::weigh(text.as_bytes())?;
    }
    let text = if kind == "boolean" { text.to_ascii_lowercase() } else { text };
    let is_meant = |parsed: &Value| kind != "array" || parsed.is_array() || parsed.is_object();
    Ok(serde_json::from_str(&text).ok().filter(is_meant).unwrap_or(Value::String(text)))
}

fn wrong_type(value: &Value, kind: &str, name: &str) -> Error {
    let found = match value {
        // The text itself could be long, or a secret.
        Value::String(_) => "a string".into(),
        Value::Array(_) => "an array".into(),
        Value::Object(_) => "an object".into(),
        other => other.to_string(),
    };
    let name = if name.is_empty() { "the arguments" } else { name };
    Error::new(format!("{name} must be of type {kind}, not {found}"), "Correct it and call again.")
}

/// Makes `value` fit `schema`, or says which part does not. `name` is the path to it.
pub fn mend(value: &mut Value, schema: &Schema, name: &str) -> Result<()> {
    let kind = kind_of(schema);
    if let Value::String(text) = value
        && kind != "string"
    {
        *value = unquoted(std::mem::take(text), kind)?;
    }
    match (kind, &mut *value) {
        ("string", Value::String(_)) | ("boolean", Value::Bool(_)) | ("number", Value::Number(_)) => {}
        ("string", Value::Number(_) | Value::Bool(_)) => *value = value.to_string().into(),
        ("integer", Value::Number(number)) if number.as_f64().is_some_and(|float| float.fract() == 0.0) => {
            if number.is_f64() {
                *number = Number::from(number.as_f64().unwrap_or_default() as i64);
            }
        }
        ("array", Value::Array(items)) => {
            let item = schema.get("items").and_then(Value::as_object).unwrap_or(&NOTHING);
            for (index, value) in items.iter_mut().enumerate() {
                mend(value, item, &format!("{name}[{index}]"))?;
            }
        }
        ("array", Value::String(_) | Value::Number(_) | Value::Object(_)) => {
            *value = Value::Array(vec![value.take()]);
            mend(value, schema, name)?;
        }
        ("object", Value::Object(fields)) => mend_fields(fields, schema, name)?,
        _ => return Err(wrong_type(value, kind, name)),
    }
    Ok(())
}

/// Whether two names differ only as `dry_run`, `dry-run` and `dryRun` do.
fn is_same_name(a: &str, b: &str) -> bool {
    let letters = |name| str::bytes(name).filter(|byte| !b"_-".contains(byte)).map(|byte| byte.to_ascii_lowercase());
    letters(a).eq(letters(b))
}

/// Some clients parse any text that looks like JSON. For a JSON file, the value can only mean its text.
fn restore_json_content(fields: &mut Schema) {
    let extension = fields.get("path").and_then(Value::as_str).and_then(|path| Path::new(path).extension());
    if extension
        .is_some_and(|extension| ["json", "jsonc", "json5"].iter().any(|json| extension.eq_ignore_ascii_case(json)))
        && let Some(content @ (Value::Object(_) | Value::Array(_))) = fields.get_mut("content")
    {
        *content = format!("{content:#}\n").into();
    }
}

fn mend_fields(fields: &mut Schema, schema: &Schema, name: &str) -> Result<()> {
    let known = schema.get("properties").and_then(Value::as_object).unwrap_or(&NOTHING);
    let required = || schema.get("required").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
    let path = |key: &str| if name.is_empty() { key.to_owned() } else { format!("{name}.{key}") };
    let refusal = |cause: String| {
        let names: Vec<_> = known.keys().map(String::as_str).collect();
        Error::new(cause, format!("The parameters are: {}.", names.join(", ")))
    };
    restore_json_content(fields);
    for (given, mut value) in std::mem::take(fields) {
        let Some((key, property)) = known.iter().find(|(key, _)| is_same_name(key, &given)) else {
            if ADDED_BY_CLIENTS.contains(&given.as_str()) {
                continue;
            }
            return Err(refusal(format!("unknown parameter {:?}", path(&text::clip(&given, 60)))));
        };
        let (property, is_required) = (property.as_object().unwrap_or(&NOTHING), required().any(|name| name == key));
        // Models that must fill every parameter send null, "" and 0 for those that they have no use for.
        if value.is_null() || value == "" && !(is_required && kind_of(property) == "string") {
            continue;
        }
        mend(&mut value, property, &path(key))?;
        if (is_required || value != 0) && fields.insert(key.clone(), value).is_some() {
            return Err(refusal(format!("the parameter {} is given twice", path(key))));
        }
    }
    match required().find(|key| !fields.contains_key(*key)) {
        Some(missing) => Err(refusal(format!("the required parameter {} is missing", path(missing)))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use serde_json::json;

    fn mended(mut sent: Value) -> Result<Value> {
        let schema = json!({"type": "object", "required": ["text"], "properties": {
            "text": {"type": "string"}, "maxCount": {"type": "integer"}, "flag": {"type": "boolean"},
            "tags": {"type": "array", "items": {"type": "string"}}, "since": {"type": "string"},
        }});
        mend(&mut sent, schema.as_object().unwrap(), "").map(|()| sent)
    }

    #[test]
    fn zero_and_empty_are_absent_only_where_optional() {
        assert_eq!(mended(json!({"text": "", "maxCount": "0", "since": ""})).unwrap(), json!({"text": ""}));
    }

    #[test]
    fn false_and_an_empty_list_keep_their_meaning() {
        let sent = json!({"text": "a", "flag": false, "tags": []});
        assert_eq!(mended(sent.clone()).unwrap(), sent);
    }

    #[test]
    fn two_spellings_of_one_parameter_are_refused() {
        assert!(mended(json!({"text": "a", "max_count": 1, "maxCount": 2})).unwrap_err().cause.contains("twice"));
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn stringified_values_are_restored_and_text_is_untouched(text in r#"null|\[1\]|"a"|5|\PC{0,8}"#, count in 1u32.., flag: bool, tags: Vec<String>) {
            let sent = json!({"text": text, "max_count": count.to_string(), "flag": flag.to_string(), "tags": json!(tags).to_string(), "since": null});
            prop_assert_eq!(mended(sent).unwrap(), json!({"text": text, "maxCount": count, "flag": flag, "tags": tags}));
        }
    }
}
