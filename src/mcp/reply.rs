//! A command's result as a model gets it, within the budget.

use super::budget::{self, Text};
use crate::{
    commands::{Answer, Audience, Facts, Style, View},
    error::{Error, Result},
    text,
};
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::Value;

const SUMMARISED: &str = "Cut to fit: ask about a subfolder, one package or one script for the rest.";

#[derive(Default)]
pub struct Reply {
    pub blocks: Vec<String>,
    /// A media type and base64.
    pub image: Option<(String, String)>,
    structured: Option<Value>,
    pub is_error: bool,
    pub facts: Facts,
}

#[derive(Default)]
struct ModelView {
    data: String,
    notices: Vec<String>,
    is_apart: bool,
    image: Option<(String, String)>,
}

impl View for ModelView {
    fn audience(&self) -> Audience {
        Audience::Model
    }

    fn put(&mut self, _: Style, text: &str) {
        self.data += text;
    }

    fn notice(&mut self, text: &str) {
        self.notices.push(text::respell(text, |word| Some(word.to_owned())));
    }

    fn keep_data_apart(&mut self) {
        self.is_apart = true;
    }

    fn image(&mut self, media_type: &str, bytes: &[u8]) {
        self.image = Some((media_type.to_owned(), data_encoding::BASE64.encode(bytes)));
    }
}

impl Reply {
    pub(super) fn failure(error: &Error, budget: usize) -> Self {
        let hint = text::respell(&error.hint, |word| Some(word.to_owned()));
        let hint = text::clip(&hint, budget / 2);
        let cause = error.field.map_or(error.cause.clone(), |field| format!("{field}: {}", error.cause));
        Self {
            blocks: vec![format!("{}\n{hint}", text::clip(&cause, budget - hint.len() - 1))],
            is_error: true,
            ..Self::default()
        }
    }

    pub(super) fn text(answer: &dyn Answer, budget: usize) -> Result<Self> {
        let (mut view, facts) = (ModelView::default(), answer.facts());
        answer.show(&mut view)?;
        let ModelView { data, notices, is_apart, image } = view;
        let mut text = Text { data, notices: notices.join("\n") };
        // Commands that can continue cut their own results. This is for the rest, such as a long diff.
        if !facts.is_exempt_from_budget {
            if !is_apart && text.is_data_too_long(budget) {
                text.announce_cut();
            }
            text.fit(budget);
        }
        let Text { data, notices } = text;
        let blocks = match (is_apart, notices.is_empty()) {
            _ if image.is_some() => Some(notices).into_iter().filter(|notices| !notices.is_empty()).collect(),
            (true, true) => vec![data],
            (true, false) => vec![data, notices],
            (false, true) => vec![data.trim_suffix('\n').to_owned()],
            (false, false) => vec![data + &notices],
        };
        Ok(Self { blocks, image, facts, ..Self::default() })
    }

    pub(super) fn structured(answer: &dyn Answer, budget: usize) -> Result<Self> {
        let mut value = answer.to_value()?;
        let mut json = serde_json::to_string(&value)?;
        if json.len() > budget {
            value["truncated"] = true.into();
            value["hint"] = SUMMARISED.into();
            budget::fit_json(&mut value, budget);
            json = serde_json::to_string(&value)?;
        }
        if json.len() > budget {
            return Err(Error::new("no result fits the budget", "Raise --max-output."));
        }
        Ok(Self { blocks: vec![json], structured: Some(value), facts: answer.facts(), ..Self::default() })
    }

    pub fn into_result(self) -> CallToolResult {
        let image = self.image.map(|(media_type, data)| ContentBlock::image(data, media_type));
        let content = image.into_iter().chain(self.blocks.into_iter().map(ContentBlock::text)).collect();
        let mut result = if self.is_error { CallToolResult::error(content) } else { CallToolResult::success(content) };
        result.structured_content = self.structured;
        result
    }
}
