//! Telling whether one text is an edit of another.

use crate::{format::Note, text};

/// How alike two texts are, if one can well be an edit of the other.
pub(super) fn closeness(a: &Note, b: &Note) -> Option<f64> {
    Some(strsim::jaro(&text::clip(&a.content, 200), &text::clip(&b.content, 200))).filter(|&score| score > 0.7)
}
