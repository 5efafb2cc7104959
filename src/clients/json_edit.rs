//! Adding to and removing from JSON with comments, such that a removal gives back the earlier bytes.
//!
//! The library's own editor lays out the object that it touches afresh, which cannot be undone.

use super::table::Syntax;
use crate::text;
use jsonc_parser::{
    CollectOptions, ParseOptions, ParseResult,
    ast::Value as Node,
    common::Ranged,
    tokens::{Token, TokenAndRange},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::{collections::BTreeSet, ops::Range};

/// What adding did beyond the member itself, as paths of keys. It is kept until the member is removed.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Receipt {
    pub created_file: bool,
    pub created: BTreeSet<Vec<String>>,
    /// Containers that were written `{}` or `[]`.
    opened: BTreeSet<Vec<String>>,
}

/// JavaScript writes half of a surrogate pair where it has cut a string, and the parser refuses that.
/// Offsets stay the same.
fn without_lone_surrogates(text: &str) -> String {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix(r"\u")?, 16).ok();
    let (mut mended, mut next) = (text.to_owned(), 0);
    for at in memchr::memchr_iter(b'\\', text.as_bytes()) {
        match (unit(at), unit(at + 6)) {
            _ if at < next => {}
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => next = at + 12,
            (Some(0xd800..0xe000), _) => mended.replace_range(at..at + 6, r"\ufffd"),
            _ => next = at + 2,
        }
    }
    mended
}

fn parse(text: &str, syntax: Syntax) -> Result<ParseResult<'_>, (usize, String)> {
    let options = ParseOptions {
        allow_comments: syntax != Syntax::Json,
        allow_trailing_commas: syntax == Syntax::Jsonc,
        allow_loose_object_property_names: false,
        allow_missing_commas: false,
        allow_single_quoted_strings: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
    };
    let collect = CollectOptions { tokens: true, ..CollectOptions::default() };
    jsonc_parser::parse_to_ast(text, &collect, &options)
        .map_err(|error| (error.range().start, error.kind().to_string()))
}

/// The value, or an offset and what is wrong there.
pub fn value(text: &str, syntax: Syntax) -> Result<Value, (usize, String)> {
    let text = &without_lone_surrogates(text);
    let parsed = parse(text, syntax)?;
    // The library takes any Unicode space for blank; strict clients do not.
    if let (Syntax::Json, Some(_), Err(error)) =
        (syntax, &parsed.value, serde_json::from_str::<serde::de::IgnoredAny>(text))
    {
        let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        return Err((line_start + error.column().saturating_sub(1), "this character is not allowed in JSON".into()));
    }
    match parsed.value {
        None => Ok(Value::Null),
        Some(root @ Node::Object(_)) => Ok(root.into()),
        Some(other) => Err((other.start(), "the top level is not an object".into())),
    }
}

/// A container's members: each one's key or index, its extent, and its value.
fn members<'a, 'b>(node: &'a Node<'b>) -> Vec<(String, Range<usize>, &'a Node<'b>)> {
    match node {
        Node::Object(object) => {
            object.properties.iter().map(|p| (p.name.as_str().to_owned(), p.start()..p.end(), &p.value)).collect()
        }
        Node::Array(array) => array
            .elements
            .iter()
            .enumerate()
            .map(|(index, item)| (index.to_string(), item.start()..item.end(), item))
            .collect(),
        _ => Vec::new(),
    }
}

/// The member at `path`. Of two with one key, clients take the last.
fn find<'a, 'b>(root: &'a Node<'b>, path: &[String]) -> Option<(Range<usize>, &'a Node<'b>)> {
    path.iter().try_fold((root.start()..root.end(), root), |(_, node), key| {
        members(node).into_iter().rfind(|member| member.0 == *key).map(|(_, extent, value)| (extent, value))
    })
}

pub fn line_of(text: &str, path: &[String]) -> usize {
    let text = &without_lone_surrogates(text);
    let root = parse(text, Syntax::Jsonc).ok().and_then(|parsed| parsed.value);
    root.as_ref().and_then(|root| find(root, path)).map_or(1, |(extent, _)| text::line_and_column(text, extent.start).0)
}

fn indent_at(text: &str, offset: usize) -> &str {
    let line = &text[text[..offset].rfind('\n').map_or(0, |at| at + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub struct Editor<'a> {
    pub text: &'a mut String,
    pub receipt: &'a mut Receipt,
}

impl Editor<'_> {
    /// Runs `read` on the member at `path`, if there is one.
    fn look<T>(&self, path: &[String], read: impl FnOnce(Range<usize>, &Node, &[TokenAndRange]) -> T) -> Option<T> {
        let text = without_lone_surrogates(self.text);
        let parsed = parse(&text, Syntax::Jsonc).ok()?;
        let (extent, node) = find(parsed.value.as_ref()?, path)?;
        Some(read(extent, node, parsed.tokens.as_deref().unwrap_or_default()))
    }

    /// One level of the file's indentation.
    fn unit(&self) -> String {
        let first = self.look(&[], |_, root, _| {
            members(root).first().map(|member| indent_at(self.text, member.1.start).to_owned())
        });
        first.flatten().filter(|unit| !unit.is_empty()).unwrap_or_else(|| "  ".into())
    }

    fn layout(&self, value: &Value, indent: &str) -> String {
        let (mut bytes, unit) = (Vec::new(), self.unit());
        let formatter = serde_json::ser::PrettyFormatter::with_indent(unit.as_bytes());
        let _ = value.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, formatter));
        String::from_utf8_lossy(&bytes).replace('\n', &format!("{}{indent}", text::line_end(self.text.as_bytes())))
    }

    /// Replaces the value at `path`.
    pub fn set(&mut self, path: &[String], value: &Value) {
        let Some((start, range)) = self.look(path, |extent, node, _| (extent.start, node.start()..node.end())) else {
            return;
        };
        let written = self.layout(value, indent_at(self.text, start));
        self.text.replace_range(range, &written);
    }

    /// Adds a first member to the object, or with no `key` the array, at `path`, creating what is missing.
    /// Fails with the path of anything else that is in the way.
    pub fn add(&mut self, path: &[String], key: Option<&str>, value: &Value) -> Result<(), Vec<String>> {
        let newline = text::line_end(self.text.as_bytes());
        if self.look(path, |_, _, _| ()).is_none() {
            self.receipt.created.insert(path.to_vec());
            match path.split_last() {
                Some((last, above)) => {
                    self.add(above, Some(last), &if key.is_some() { json!({}) } else { json!([]) })?
                }
                None => *self.text += &format!("{}{{}}{newline}", if self.text.is_empty() { "" } else { newline }),
            }
        }
        let found = self.look(path, |_, node, _| {
            let fits = if key.is_some() { matches!(node, Node::Object(_)) } else { matches!(node, Node::Array(_)) };
            fits.then(|| (node.start(), node.end(), members(node).first().map(|member| member.1.start)))
        });
        let (open, end, first) = found.flatten().ok_or_else(|| path.to_vec())?;
        let outer = indent_at(self.text, open).to_owned();
        let own_line = first.filter(|&first| self.text[open..first].contains('\n'));
        let indent =
            own_line.map_or_else(|| outer.clone() + &self.unit(), |first| indent_at(self.text, first).to_owned());
        let key = key.map_or(String::new(), |key| format!("{}: ", json!(key)));
        let mut added =
            format!("{newline}{indent}{key}{}{}", self.layout(value, &indent), if first.is_some() { "," } else { "" });
        if end == open + 2 {
            self.receipt.opened.insert(path.to_vec());
            added += &format!("{newline}{outer}");
        }
        self.text.insert_str(open + 1, &added);
        Ok(())
    }

    pub fn count(&self, path: &[String]) -> Option<usize> {
        self.look(path, |_, node, _| members(node).len())
    }

    /// Removes the member at `path` with its comma, and then whatever was created only to hold it.
    pub fn remove(&mut self, path: &[String]) {
        let found = self.look(path, |extent, _, tokens| {
            let comma = |token: Option<&TokenAndRange>| {
                token.filter(|token| token.token == Token::Comma).map(|token| token.range.start)
            };
            let before = tokens.iter().rfind(|token| token.range.end <= extent.start);
            let after = tokens.iter().find(|token| token.range.start >= extent.end);
            // The line break after a comment has to stay.
            let bare =
                before.map(|token| token.range.end).filter(|&end| self.text[end..extent.start].trim().is_empty());
            (bare.unwrap_or(extent.start)..extent.end, comma(after).or(comma(before)))
        });
        let (Some((extent, comma)), Some((_, above))) = (found, path.split_last()) else { return };
        let mut cuts: Vec<_> = comma.map(|at| at..at + 1).into_iter().chain([extent]).collect();
        cuts.sort_by_key(|cut| std::cmp::Reverse(cut.start));
        cuts.into_iter().for_each(|cut| self.text.replace_range(cut, ""));

        let inside = self.look(above, |_, node, _| node.start() + 1..node.end() - 1);
        let Some(inside) = inside.filter(|inside| self.text[inside.clone()].trim().is_empty()) else { return };
        if self.receipt.opened.remove(above) {
            self.text.replace_range(inside.clone(), "");
        }
        match self.receipt.created.remove(above) {
            true if above.is_empty() => {
                let before = &self.text[..inside.start - 1];
                let length = before.strip_suffix("\r\n").or(before.strip_suffix('\n')).unwrap_or(before).len();
                if self.text[inside.start..].trim() == "}" {
                    self.text.truncate(length);
                }
            }
            true => self.remove(above),
            false => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn removing_gives_back_the_earlier_bytes(
            original in r#"(// top\n)?(\{( |\n\t|\r\n  |// c\n|/\* c \*/)?("a": \[1\],)?("s": ?\{( |\n|// c\n)?("x": \{\},?)?\n?\},?)?\n?\}\n?)?"#,
            first_out: bool,
        ) {
            let (mut text, mut receipt) = (original.clone(), Receipt::default());
            let mut editor = Editor { text: &mut text, receipt: &mut receipt };
            let names = if first_out { ["one", "two"] } else { ["two", "one"] };
            for name in ["one", "two"] {
                editor.add(&["s".into()], Some(name), &json!({"args": [name]})).unwrap();
                prop_assert_eq!(&value(editor.text, Syntax::Jsonc).unwrap()["s"][name]["args"][0], name);
            }
            names.iter().for_each(|name| editor.remove(&["s".into(), name.to_string()]));
            prop_assert_eq!(text, original);
        }
    }
}
