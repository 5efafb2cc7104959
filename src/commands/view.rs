//! Where a result is rendered. One rendering serves a terminal, a pipe and a model.

use crate::{
    error::Result,
    format::{Note, Stamp},
    notes::brief::{indented, shown},
    search,
};
use jiff::tz::TimeZone;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Terminal,
    Pipe,
    Model,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Id,
    Dim,
    Heading,
    Path,
    Match,
    Added,
    Removed,
}

pub trait View {
    fn audience(&self) -> Audience;

    fn put(&mut self, style: Style, text: &str);

    /// A line that is not data: stderr for a person, the end of the text for a model.
    /// Tools and parameters in backticks are respelled for the terminal.
    fn notice(&mut self, text: &str);

    /// Says that the data must reach a model untouched, with any notices in a block of their own.
    fn keep_data_apart(&mut self) {}

    fn image(&mut self, media_type: &str, bytes: &[u8]);

    /// Whether nobody is reading any more.
    fn is_closed(&self) -> bool {
        false
    }
}

impl dyn View + '_ {
    pub fn line(&mut self, pieces: &[(Style, &str)]) {
        pieces.iter().for_each(|&(style, text)| self.put(style, text));
        self.put(Style::Plain, "\n");
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.put(Style::Plain, &serde_json::to_string(value)?);
        Ok(())
    }

    /// Local time at a terminal; elsewhere as in the file.
    pub fn time(&self, stamp: &Stamp) -> String {
        match self.audience() {
            Audience::Terminal => TimeZone::system().to_datetime(stamp.time).strftime("%F %R").to_string(),
            _ => stamp.text.clone(),
        }
    }

    /// A name and its value, if it has one.
    pub fn field(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.line(&[(Style::Dim, &format!("{name:<16}")), (Style::Plain, value)]);
        }
    }

    /// `ID [TIME attributes] CONTENT`, with the matches of `terms` highlighted.
    pub fn note(&mut self, note: &Note, terms: &[String]) {
        let time = note.stamp.as_ref().map_or("-".into(), |stamp| self.time(stamp));
        if self.audience() == Audience::Model {
            return self.line(&[(Style::Plain, &shown(note))]);
        }
        self.put(Style::Id, &note.id().to_string());
        self.put(Style::Dim, &format!(" [{time}{}] ", note.visible_attributes()));
        let (content, mut position) = (indented(&note.content), 0);
        for range in if terms.is_empty() { Vec::new() } else { search::highlights(&content, terms) } {
            self.put(Style::Plain, &content[position..range.start]);
            self.put(Style::Match, &content[range.clone()]);
            position = range.end;
        }
        self.line(&[(Style::Plain, &content[position..])]);
    }

    pub fn diff(&mut self, diff: &str) {
        for (number, line) in diff.split_inclusive('\n').enumerate() {
            let style = match line.as_bytes()[0] {
                _ if number < 2 => Style::Heading,
                b'+' => Style::Added,
                b'-' => Style::Removed,
                b'@' => Style::Dim,
                _ => Style::Plain,
            };
            self.put(style, line);
        }
    }
}
