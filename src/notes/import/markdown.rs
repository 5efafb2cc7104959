//! Cutting Markdown into passages that can each stand as a note. Every word is in a passage, or is reported.

use crate::text;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};
use std::ops::Range;

const LONGEST_HEADING: usize = 200;
const LONGEST_LEAD_IN: usize = 200;

pub struct Passage {
    pub offset: usize,
    pub text: String,
}

pub struct Omission {
    pub offset: usize,
    pub what: &'static str,
}

#[derive(Default)]
pub struct Cut {
    pub passages: Vec<Passage>,
    pub omissions: Vec<Omission>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Heading(HeadingLevel),
    Text,
    Code,
    Item,
    Comment,
    /// What the parser passes over, such as a link's definition.
    Other,
}

struct Block<'a> {
    kind: Kind,
    offset: usize,
    source: &'a str,
}

/// The length of the settings between `---` lines that `text` begins with.
fn front_matter_length(text: &str) -> Option<usize> {
    let is_setting = |line: &str| {
        line.split_once(':')
            .is_some_and(|(key, _)| !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)))
    };
    let mut lines = text.split_inclusive('\n').skip_while(|line| line.trim().is_empty());
    lines.next().filter(|first| first.trim_end() == "---")?;
    let mut has_setting = false;
    for line in lines {
        if ["---", "..."].contains(&line.trim_end()) {
            return text.substr_range(line).map(|range| range.end).filter(|_| has_setting);
        }
        has_setting |= is_setting(line);
        let continues = has_setting && line.starts_with([' ', '\t', '-']);
        if !(is_setting(line) || continues || line.starts_with('#') || line.trim().is_empty()) {
            return None;
        }
    }
    None
}

fn kind_of(tag: &Tag, source: &str) -> Kind {
    match tag {
        Tag::Heading { level, .. } => Kind::Heading(*level),
        Tag::CodeBlock(_) => Kind::Code,
        Tag::Item => Kind::Item,
        Tag::HtmlBlock if source.strip_circumfix("<!--", "-->").is_some_and(|inside| !inside.contains("-->")) => {
            Kind::Comment
        }
        _ => Kind::Text,
    }
}

/// The lines in `range` that have words. A definition that leads nowhere is a comment.
fn loose_lines(text: &str, range: Range<usize>) -> impl Iterator<Item = Block<'_>> {
    let lines = text[range].lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
    lines.map(|source| {
        let is_comment = source.contains("]: # ") || source.contains("]: <> ");
        let offset = text.substr_range(source).map_or(0, |range| range.start);
        Block { kind: if is_comment { Kind::Comment } else { Kind::Other }, offset, source }
    })
}

/// The top-level blocks from `start` on, with a list's items in its place.
fn blocks(text: &str, start: usize) -> Vec<Block<'_>> {
    let (mut blocks, mut position, mut depth) = (Vec::new(), start, 0);
    for (event, range) in Parser::new_ext(&text[start..], Options::ENABLE_TABLES).into_offset_iter() {
        let range = start + range.start..start + range.end;
        match event {
            Event::Start(Tag::List(_)) | Event::End(pulldown_cmark::TagEnd::List(_)) if depth == 0 => {}
            Event::Start(tag) if depth == 0 => {
                let source = text[range.clone()].trim();
                blocks.extend(loose_lines(text, position.min(range.start)..range.start));
                blocks.push(Block { kind: kind_of(&tag, source), offset: range.start, source });
                (position, depth) = (range.end, 1);
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    blocks.extend(loose_lines(text, position..text.len()));
    blocks
}

/// A heading without its marks. The closing ones follow a space, unlike that of `C#`.
fn title(heading: &str) -> String {
    if let Some((underlined, _)) = heading.rsplit_once('\n') {
        return underlined.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    }
    let line = heading.trim_start_matches('#').trim();
    Some(line.trim_end_matches('#')).filter(|open| open.ends_with([' ', '\t'])).unwrap_or(line).trim_end().to_owned()
}

/// An item without its bullet or number.
fn item_text(item: &str) -> &str {
    item.split_once(char::is_whitespace).map_or("", |(_, text)| text.trim())
}

struct Heading {
    level: HeadingLevel,
    title: String,
}

#[derive(Default)]
struct Cutter {
    cut: Cut,
    outline: Vec<Heading>,
    /// The sentence that introduces the present list.
    lead_in: String,
    /// Whether the last passage is prose that code may follow.
    follows_text: bool,
}

impl Cutter {
    fn headings(&self) -> String {
        self.outline.iter().map(|heading| &*heading.title).collect::<Vec<_>>().join(" / ")
    }

    fn push(&mut self, offset: usize, body: &str) {
        let text = match &*self.headings() {
            "" => body.to_owned(),
            headings => format!("{}: {body}", text::clip(headings, LONGEST_HEADING)),
        };
        self.cut.passages.push(Passage { offset, text });
    }

    /// A heading is a passage itself if nothing stands under it, or if it is too long to repeat.
    fn enter(&mut self, level: HeadingLevel, block: &Block, next: Option<&Block>) {
        self.outline.retain(|above| above.level < level);
        self.outline.push(Heading { level, title: title(block.source) });
        let is_bare = next.is_none_or(|next| matches!(next.kind, Kind::Heading(next) if next <= level));
        if is_bare || self.headings().len() > LONGEST_HEADING {
            self.cut.passages.push(Passage { offset: block.offset, text: self.headings() });
        }
    }

    fn add(&mut self, block: &Block, next: Option<&Block>) {
        let introduces_list = block.source.ends_with([':', '：'])
            && block.source.len() < LONGEST_LEAD_IN
            && next.is_some_and(|next| next.kind == Kind::Item);
        if block.kind != Kind::Item {
            self.lead_in.clear();
        }
        match (block.kind, self.cut.passages.last_mut()) {
            (Kind::Heading(level), _) => self.enter(level, block, next),
            (Kind::Item, _) => self.push(block.offset, &format!("{}{}", self.lead_in, item_text(block.source))),
            (Kind::Text, _) if introduces_list => self.lead_in = format!("{} ", block.source),
            (Kind::Code, Some(passage)) if self.follows_text => passage.text += &format!("\n{}", block.source),
            (Kind::Other, _) => self.cut.passages.push(Passage { offset: block.offset, text: block.source.into() }),
            _ => self.push(block.offset, block.source),
        }
        self.follows_text = matches!(block.kind, Kind::Text | Kind::Code);
    }
}

/// Each paragraph or list item under its headings. Code, and a list's lead-in, stay with their text.
pub fn cut(text: &str) -> Cut {
    let (mut cutter, front_matter) = (Cutter::default(), front_matter_length(text));
    cutter.cut.omissions.extend(front_matter.map(|_| Omission { offset: 0, what: "the front matter" }));
    let mut blocks = blocks(text, front_matter.unwrap_or(0));
    let comments = blocks.extract_if(.., |block| block.kind == Kind::Comment);
    cutter.cut.omissions.extend(comments.map(|comment| Omission { offset: comment.offset, what: "a comment" }));
    blocks.retain(|block| block.kind != Kind::Item || !item_text(block.source).is_empty());
    for (index, block) in blocks.iter().enumerate() {
        cutter.add(block, blocks[index + 1..].iter().find(|next| next.kind != Kind::Other));
    }
    cutter.cut
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn passages(text: &str) -> Vec<String> {
        cut(text).passages.into_iter().map(|passage| passage.text).collect()
    }

    #[test]
    fn rules_around_a_section_are_no_front_matter() {
        assert_eq!(passages("---\n## Deploys\n\n- Never on Friday\n\n---\n"), ["Deploys: Never on Friday"]);
    }

    #[test]
    fn front_matter_need_not_be_valid_yaml() {
        let cut = cut("---\nglobs: *.ts\ntags:\n- a\n---\ntext");
        assert_eq!((cut.passages.len(), cut.omissions[0].what), (1, "the front matter"));
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn no_word_is_dropped_in_silence(
            lines in prop::collection::vec(r"(#{1,3} |- |1\. |> |  |    |\[a\]: |\| |<p>|)W:?|---|===|```|-|\|-\||", 0..14),
        ) {
            let text: String = lines.iter().enumerate().map(|(n, line)| line.replace('W', &format!("w{n}x")) + "\n").collect();
            let (kept, start) = (passages(&text).concat(), front_matter_length(&text).unwrap_or(0));
            for word in (0..lines.len()).map(|n| format!("w{n}x")).filter(|word| text[start..].contains(word)) {
                prop_assert!(kept.contains(&word), "{word} is not in {kept:?}");
            }
        }
    }
}
