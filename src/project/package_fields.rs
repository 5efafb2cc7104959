//! Taking typed values out of a `package.json`, and noting those that have another type.

use crate::text;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

pub type Names = BTreeMap<String, String>;

pub struct Fields {
    map: Map<String, Value>,
    pub warnings: Vec<String>,
}

impl Fields {
    pub fn new(map: Map<String, Value>) -> Self {
        Self { map, warnings: Vec::new() }
    }

    fn dropped(&mut self, what: &str, expected: &str) {
        self.warnings.push(format!("{} is not {expected}, and was left out", text::clip(what, 100)));
    }

    pub fn string(&mut self, key: &str) -> Option<String> {
        match self.map.get(key)? {
            Value::String(text) => return Some(text.clone()),
            Value::Null | Value::Bool(false) => {}
            _ => self.dropped(key, "a string"),
        }
        None
    }

    /// Names with their commands, in the manifest's order.
    pub fn scripts(&mut self) -> Vec<(String, String)> {
        let entries = self.object("scripts");
        self.string_entries("scripts", entries)
    }

    /// Old packages also write these as `["name range"]` or `"name range"`.
    pub fn version_ranges(&mut self, key: &str) -> Names {
        let entries = match self.map.get(key) {
            Some(Value::Array(list)) => list.iter().map(legacy_entry).collect(),
            Some(one @ Value::String(_)) => vec![legacy_entry(one)],
            _ => self.object(key),
        };
        self.string_entries(key, entries).into_iter().collect()
    }

    fn object(&mut self, key: &str) -> Vec<(String, Value)> {
        match self.map.swap_remove(key) {
            Some(Value::Object(map)) => return map.into_iter().collect(),
            None | Some(Value::Null) => {}
            Some(_) => self.dropped(key, "an object"),
        }
        Vec::new()
    }

    fn string_entries(&mut self, key: &str, entries: Vec<(String, Value)>) -> Vec<(String, String)> {
        let mut kept = Vec::new();
        for (name, value) in entries {
            match value {
                Value::String(_) if name.is_empty() => {}
                Value::String(value) => kept.push((name, value)),
                _ => self.dropped(&format!("{key}.{name}"), "a string"),
            }
        }
        kept
    }

    pub fn workspaces(&mut self) -> Vec<String> {
        let Some(value) = self.map.get("workspaces") else { return Vec::new() };
        let value = value.get("packages").unwrap_or(value);
        let list = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let patterns: Vec<_> = list.iter().filter_map(Value::as_str).map(str::to_owned).collect();
        if patterns.len() < list.len() && !value.is_object() {
            self.dropped("an entry of workspaces", "a string");
        }
        patterns
    }

    pub fn entry_points(&self) -> Names {
        let mut entry_points = Names::new();
        for key in ["main", "module", "types", "typings", "browser", "bin", "exports"] {
            if let Some(value) = self.map.get(key) {
                flatten(key, value, &mut entry_points);
            }
        }
        entry_points
    }
}

/// Splits `"name range"` into the entry that an object would have.
fn legacy_entry(entry: &Value) -> (String, Value) {
    let Some(text) = entry.as_str().map(str::trim) else { return (entry.to_string(), Value::Null) };
    // The first character may be a scope's `@`.
    let separator = text.char_indices().skip(1).find(|(_, c)| " @<>=^~".contains(*c));
    let (name, range) = text.split_at(separator.map_or(text.len(), |(at, _)| at));
    let range = range.trim_start_matches([' ', '@']);
    (name.to_owned(), Value::from(if range.is_empty() { "*" } else { range }))
}

/// Adds each target under the keys that lead to it.
fn flatten(name: &str, value: &Value, out: &mut Names) {
    match value {
        Value::String(target) => {
            out.insert(name.to_owned(), target.clone());
        }
        Value::Object(map) => {
            for (key, value) in map {
                flatten(&text::clip(&format!("{name} {key}"), 300), value, out);
            }
        }
        Value::Array(fallbacks) if let Some(first) = fallbacks.first() => flatten(name, first, out),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_legacy_entry_keeps_its_scope() {
        assert_eq!(legacy_entry(&json!("@s/b@^1")), ("@s/b".into(), json!("^1")));
    }

    #[test]
    fn a_legacy_entry_without_a_range_takes_any_version() {
        assert_eq!(legacy_entry(&json!("a")), ("a".into(), json!("*")));
    }

    #[test]
    fn an_export_is_named_by_its_conditions_and_takes_its_first_fallback() {
        let mut found = Names::new();
        flatten("exports", &json!({".": {"import": ["a.mjs", "b.mjs"]}}), &mut found);
        assert_eq!(json!(found), json!({"exports . import": "a.mjs"}));
    }
}
