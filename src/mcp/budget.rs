//! Cutting a result to the bytes that a model may get.

use crate::text;
use serde_json::Value;

const CUT: &str =
    "The rest of this answer was cut to fit. The call itself succeeded; read the note or file to see all of it.";

/// A result as text: what was asked for, and what is said about it.
pub struct Text {
    pub data: String,
    pub notices: String,
}

impl Text {
    fn length(&self) -> usize {
        self.data.len() + self.notices.len()
    }

    /// Whether the data is so much of the excess that it must lose a real part.
    pub fn is_data_too_long(&self, budget: usize) -> bool {
        let quarter = budget / 4;
        self.data.len() + self.notices.len().min(quarter) > budget && self.data.len() > budget / 2 + quarter
    }

    pub fn announce_cut(&mut self) {
        self.notices = format!("{CUT}\n{}", self.notices).trim_end().to_owned();
    }

    /// The data keeps at least half of the budget, and is cut at the end of a line if one is near.
    pub fn fit(&mut self, budget: usize) {
        if self.length() <= budget {
            return;
        }
        self.notices = text::clip(&self.notices, budget - self.data.len().min(budget / 2)).into_owned();
        if self.length() > budget {
            let most = self.data.floor_char_boundary(budget - self.notices.len() - 1);
            let line_end = self.data[..most].rfind('\n').filter(|&end| end > most / 2);
            self.data.truncate(line_end.unwrap_or(most));
            self.data.push('\n');
        }
    }
}

fn size_of_json(value: &Value) -> usize {
    serde_json::to_string(value).map_or(0, |json| json.len())
}

/// Keeps the beginning of an array, an object or a string that fits in `share` bytes.
fn keep_beginning(value: &mut Value, share: usize) {
    let (whole, mut used) = (size_of_json(value), "[]".len());
    let mut fits = |size: usize| {
        used += size + ",".len();
        used <= share
    };
    match value {
        _ if whole <= share => {}
        Value::Array(items) => items.retain(|item| fits(size_of_json(item))),
        Value::Object(fields) => {
            fields.retain(|key, item| fits(size_of_json(&key.as_str().into()) + ":".len() + size_of_json(item)))
        }
        Value::String(text) => *text = text::clip(text, share.saturating_sub(2 + whole - text.len())).into_owned(),
        _ => {}
    }
}

/// Cuts the ends off the largest fields of an object, so that every field keeps a fair share.
pub fn fit_json(value: &mut Value, budget: usize) {
    let excess = size_of_json(value).saturating_sub(budget);
    let mut fields: Vec<_> = value.as_object_mut().into_iter().flatten().map(|(_, field)| field).collect();
    fields.sort_by_cached_key(|field| size_of_json(field));
    let mut room = fields.iter().map(|field| size_of_json(field)).sum::<usize>().saturating_sub(excess);
    for (left, field) in (1..=fields.len()).rev().zip(fields) {
        keep_beginning(field, room / left);
        room = room.saturating_sub(size_of_json(field));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use serde_json::json;

    #[test]
    fn data_is_cut_at_the_end_of_a_line() {
        let mut text = Text { data: "a whole line\n".repeat(20), notices: "notice".into() };
        text.fit(100);
        assert_eq!((text.data, &*text.notices), ("a whole line\n".repeat(7), "notice"));
    }

    #[test]
    fn a_small_field_stays_whole_beside_a_large_one() {
        let mut value = json!({"name": "shop", "tasks": vec!["build"; 100]});
        fit_json(&mut value, 100);
        assert_eq!((&value["name"], value["tasks"].as_array().unwrap().len()), (&json!("shop"), 9));
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn text_never_passes_its_budget(data in "[a好\n]{0,300}", notices in "[b好\n]{0,300}", budget in 100usize..400) {
            let mut text = Text { data, notices };
            text.fit(budget);
            prop_assert!(text.length() <= budget);
        }
    }
}
