//! Adding and removing one table in TOML. The library finds the places; writing through it would change line ends.

use crate::text;
use serde_json::Value;
use std::ops::Range;
use toml_edit::{Document, Item, Key, Table};

/// The value, or an offset and what is wrong there.
pub fn value(text: &str) -> Result<Value, (usize, String)> {
    toml_edit::de::from_str(text)
        .map_err(|error| (error.span().map_or(0, |span| span.start), error.message().to_owned()))
}

fn written(value: &Value) -> String {
    serde::Serialize::serialize(value, toml_edit::ser::ValueSerializer::new())
        .map_or(String::new(), |value| value.to_string())
}

fn look<T>(text: &str, path: &[String], read: impl FnOnce(&Item) -> Option<T>) -> Option<T> {
    read(path.iter().try_fold(Document::parse(text).ok()?.as_item(), |item, key| item.get(key))?)
}

pub fn line_of(text: &str, path: &[String]) -> usize {
    look(text, path, Item::span).map_or(1, |span| text::line_and_column(text, span.start).0)
}

pub fn set(text: &mut String, path: &[String], value: &Value) {
    if let Some(span) = look(text, path, Item::span) {
        text.replace_range(span, &written(value));
    }
}

/// Appends the table after a blank line. A file with no final line end stays so.
pub fn add(text: &mut String, path: &[String], table: &Value) {
    let newline = text::line_end(text.as_bytes());
    let keys: Vec<_> = path.iter().map(|key| Key::new(key).to_string()).collect();
    let fields =
        table.as_object().into_iter().flatten().map(|(key, value)| format!("{newline}{key} = {}", written(value)));
    let block = format!("[{}]{}", keys.join("."), fields.collect::<String>());
    *text += &match text.chars().last() {
        None => format!("{block}{newline}"),
        Some('\n') => format!("{newline}{block}{newline}"),
        Some(_) => format!("{newline}{newline}{block}"),
    };
}

/// From the header of the table, and of each one below it, to its last value.
fn extents(table: &Table, out: &mut Vec<Range<usize>>) {
    if let Some(header) = table.span().filter(|_| !table.is_implicit() && !table.is_dotted()) {
        let ends = table.get_values().into_iter().filter_map(|(_, value)| value.span()).map(|span| span.end);
        out.push(header.start..ends.fold(header.end, usize::max));
    }
    table.iter().filter_map(|(_, item)| item.as_table()).for_each(|inner| extents(inner, out));
}

pub fn remove(text: &mut String, path: &[String]) {
    let mut found = Vec::new();
    look(text, path, |item| item.as_table().map(|table| extents(table, &mut found)));
    found.sort_by_key(|extent| std::cmp::Reverse(extent.start));
    let without_line_end = |text: &str| text.strip_suffix("\r\n").or(text.strip_suffix('\n')).unwrap_or(text).len();
    for extent in found {
        let shorter = without_line_end(&text[..extent.start]);
        let start = if text[..shorter].ends_with('\n') { shorter } else { extent.start };
        match text[extent.end..].find('\n') {
            Some(at) => text.replace_range(start..=extent.end + at, ""),
            None => text.truncate(without_line_end(&text[..start])),
        }
    }
}
