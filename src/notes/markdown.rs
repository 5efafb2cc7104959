//! Cutting Markdown into passages that can each stand as a note.

use crate::text;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

struct Block {
    offset: usize,
    heading: String,
    body: String,
}

impl Block {
    fn new(offset: usize, heading: &str, body: String) -> Self {
        Self { offset, heading: heading.to_owned(), body }
    }
}

/// A heading without its marks. The closing ones follow a space, unlike that of `C#`.
fn title(heading: &str) -> &str {
    let line = heading.lines().next().unwrap_or_default().trim_start_matches('#').trim();
    Some(line.trim_end_matches('#')).filter(|open| open.ends_with([' ', '\t'])).unwrap_or(line).trim_end()
}

/// Each paragraph or list item under its heading, with its offset. Code, and a list's lead-in, stay with their text.
pub fn passages(text: &str) -> Vec<(usize, String)> {
    let mut blocks: Vec<Block> = Vec::new();
    // The headings above this place, and the latest one while nothing stands under it.
    let (mut outline, mut bare) = (Vec::<(HeadingLevel, &str)>::new(), None);
    let (mut heading, mut lead_in, mut depth, mut follows_text) = (String::new(), String::new(), 0, false);
    let parser = Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_TABLES);
    // One that leads nowhere is a comment, and an indented one is in its list item already.
    let stands_alone = |target: &str, start: usize| {
        !["", "#"].contains(&target) && matches!(text[..start].chars().next_back(), None | Some('\n'))
    };
    let mut links: Vec<_> = parser
        .reference_definitions()
        .iter()
        .filter(|(_, link)| stands_alone(&link.dest, link.span.start))
        .map(|(_, link)| link.span.clone())
        .collect();
    links.sort_by_key(|span| span.start);
    for (event, range) in parser.into_offset_iter() {
        let source = text[range.clone()].trim();
        match event {
            Event::Start(Tag::List(_)) if depth == 0 => {
                let introduces =
                    |block: &mut Block| follows_text && block.body.ends_with([':', '：']) && block.body.len() < 200;
                lead_in = blocks.pop_if(introduces).map_or(String::new(), |block| block.body + " ");
            }
            Event::End(TagEnd::List(_)) if depth == 0 => follows_text = false,
            Event::Start(tag) => {
                depth += 1;
                match (tag, blocks.last_mut()) {
                    _ if depth > 1 => {}
                    (Tag::Heading { level, .. }, _) => {
                        let is_leaf = outline.last().is_some_and(|(above, _)| *above >= level);
                        blocks.extend(
                            bare.filter(|&(_, count)| is_leaf && count == blocks.len())
                                .map(|(at, _)| Block::new(at, "", heading)),
                        );
                        outline.retain(|(above, _)| *above < level);
                        outline.push((level, title(source)));
                        heading = outline.iter().map(|(_, title)| *title).collect::<Vec<_>>().join(" / ");
                        bare = Some((range.start, blocks.len()));
                        follows_text = false;
                    }
                    (Tag::MetadataBlock(_), _) => {}
                    (Tag::HtmlBlock, _) if source.starts_with("<!--") && source.ends_with("-->") => {}
                    (Tag::CodeBlock(_), Some(block)) if follows_text => {
                        block.body = format!("{}\n{source}", block.body)
                    }
                    (Tag::Item, _) => {
                        let item = source.split_once(char::is_whitespace).map_or("", |(_, item)| item.trim());
                        blocks.extend(
                            (!item.is_empty()).then(|| Block::new(range.start, &heading, format!("{lead_in}{item}"))),
                        );
                    }
                    _ => {
                        blocks.push(Block::new(range.start, &heading, source.to_owned()));
                        follows_text = true;
                    }
                }
            }
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    blocks.extend(bare.filter(|&(_, count)| count == blocks.len()).map(|(at, _)| Block::new(at, "", heading)));
    blocks.extend(links.into_iter().map(|span| Block::new(span.start, "", text[span].to_owned())));
    let titled = |heading: &str, body: String| {
        if heading.is_empty() { body } else { format!("{}: {body}", text::clip(heading, 200)) }
    };
    blocks.into_iter().map(|Block { offset, heading, body }| (offset, titled(&heading, body))).collect()
}
