//! Reading a file.

use super::{
    Context, Style, View,
    definition::{Command, Effect, Group, Help, Output, Tool, ToolHelp},
};
use crate::{
    error::{Error, Result},
    files::{
        self,
        read::{Opened, Page, Reader},
    },
    limits, text,
};
use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer, ser::Error as _};
use std::{num::NonZeroUsize, ops::Range, path::PathBuf};

#[derive(Args, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReadFile {
    #[arg(help = "The file")]
    path: PathBuf,
    /// From 1; negative counts from the end
    #[arg(long, allow_negative_numbers = true)]
    start_line: Option<i64>,
    #[arg(long, allow_negative_numbers = true, help = "The last line to read")]
    end_line: Option<i64>,
    /// First byte
    #[arg(long)]
    offset: Option<u64>,
    /// Most bytes
    #[arg(long)]
    limit: Option<NonZeroUsize>,
    /// If not UTF-8, e.g. gbk
    #[arg(long)]
    encoding: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Content {
    Text {
        path: String,
        content: Pages,
        size: u64,
        truncated: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        next_offset: Option<u64>,
        #[serde(skip)]
        notice: Option<String>,
    },
    Image {
        path: String,
        mime_type: &'static str,
        #[serde(serialize_with = "base64")]
        data: Vec<u8>,
        #[serde(skip)]
        notice: Option<String>,
    },
}

fn base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&data_encoding::BASE64.encode(bytes))
}

/// A first page, and the rest that a person gets too, read only as it is printed.
pub struct Pages {
    first: String,
    reader: Reader,
    rest: Range<u64>,
}

impl Pages {
    /// Stops early when `consume` returns false.
    fn each(&self, mut consume: impl FnMut(&str) -> bool) -> Result<()> {
        let (mut wants_more, mut position) = (consume(&self.first), self.rest.start);
        while wants_more && position < self.rest.end {
            let page = self.reader.page(position..self.rest.end, limits::PAGE.most)?;
            (wants_more, position) = (consume(&page.text), page.end);
        }
        Ok(())
    }
}

impl Serialize for Pages {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut whole = String::new();
        let collect = |page: &str| {
            whole += page;
            true
        };
        self.each(collect).map_err(S::Error::custom)?;
        serializer.serialize_str(&whole)
    }
}

impl ReadFile {
    fn check(&self) -> Result<()> {
        match (self.start_line, self.end_line) {
            (Some(0), _) => {
                Err(Error::usage("startLine", "lines count from 1", "Use 1 for the first line, or -1 for the last."))
            }
            (_, Some(0)) => {
                Err(Error::usage("endLine", "lines count from 1", "Use 1 for the first line, or -1 for the last."))
            }
            (Some(start), Some(end)) if end < start && (start > 0) == (end > 0) => {
                Err(Error::usage("endLine", "it is before the start", "Check `startLine`."))
            }
            (Some(_), _) if self.offset.is_some_and(|offset| offset > 0) => {
                Err(Error::usage("offset", "there are two places to start", "Give `startLine` or `offset`."))
            }
            _ => limits::PAGE.check(self.limit.map_or(0, usize::from)),
        }
    }

    /// The bytes that the lines and the offset select.
    fn selection(&self, reader: &Reader) -> Result<Range<u64>> {
        let body = reader.body.clone();
        let start = match self.start_line {
            Some(line @ 1..) => reader.skip_lines(body.start, line as u64 - 1)?,
            Some(line) => reader.back_lines(body.end, line.unsigned_abs())?,
            None => self.offset.unwrap_or(0).clamp(body.start, body.end),
        };
        let end = match (self.start_line, self.end_line) {
            (Some(first @ 1..), Some(last @ 1..)) => reader.skip_lines(start, (last - first) as u64 + 1)?,
            (_, Some(last @ 1..)) => reader.skip_lines(body.start, last as u64)?,
            (_, Some(last)) => reader.back_lines(body.end, last.unsigned_abs() - 1)?,
            (_, None) => body.end,
        };
        Ok(start..end.max(start))
    }

    fn how_to_go_on(&self, page: &Page, was_limited: bool, size: u64) -> String {
        let first_line = self
            .start_line
            .or((self.offset.unwrap_or(0) == 0).then_some(1))
            .filter(|_| page.text.ends_with('\n') && !was_limited);
        let by_line =
            first_line.map(|line| line + text::count_newlines(page.text.as_bytes()) as i64).filter(|&line| line != 0);
        let by_line = by_line.map_or(String::new(), |line| format!(", or with `startLine` {line}"));
        format!("Cut at byte {0} of {size}. Continue with `offset` {0}{by_line}.", page.end)
    }
}

impl Command for ReadFile {
    const HELP: Help = Help {
        path: "files read",
        about: "Print a file, or some of its lines or bytes",
        examples: "files read src/main.rs --start-line 10 --end-line 40\nfiles read app.log --start-line -20\nfiles read old.txt --encoding gbk",
    };
    type Output = Content;

    fn run(self, context: &Context) -> Result<Content> {
        self.check()?;
        let path = context.readable(Some(&self.path))?;
        let reader = match files::read::open(&path, files::encoding(self.encoding.as_deref())?)? {
            Opened::Image(image) => {
                let image = if !context.caller.is_person() { image.fit_for_model(&path.shown)? } else { image };
                let (mime_type, notice) = (image.media_type(), image.change);
                return Ok(Content::Image { path: path.shown, mime_type, data: image.bytes, notice });
            }
            Opened::Text(reader) => reader,
        };
        let version = reader.version();
        let (selected, size) = (self.selection(&reader)?, reader.body.end);
        let limited = selected.start
            ..self.limit.map_or(selected.end, |limit| selected.end.min(selected.start + limit.get() as u64));
        // What fits whole needs no notice, and so may use all of the budget.
        let fits_whole = context
            .caller
            .budget()
            .filter(|&budget| limited.end == selected.end && limited.end - limited.start <= budget as u64);
        let whole = fits_whole
            .map(|budget| reader.page(limited.clone(), budget))
            .transpose()?
            .filter(|page| page.end == limited.end);
        let room = context.room().bytes().unwrap_or(if self.limit.is_some() {
            4 * limits::PAGE.most
        } else {
            limits::PAGE.most
        });
        let page = whole.map_or_else(|| reader.page(limited.clone(), room), Ok)?;
        if page.end > files::SCREENED as u64 || reader.encoding != encoding_rs::UTF_8 {
            path.screen(&page.text)?;
        }
        context.seen.record(&path.real, version);
        let is_one_page = !context.caller.is_person() || self.limit.is_some();
        let truncated = is_one_page && page.end < selected.end;
        let notice = match selected.is_empty() {
            true if reader.body.is_empty() => Some("The file is empty.".into()),
            true => Some(format!(
                "Nothing is there: the range is empty, or past the end of the file, which has {size} bytes."
            )),
            false => truncated.then(|| self.how_to_go_on(&page, self.limit.is_some(), size)),
        };
        let rest = if is_one_page { 0..0 } else { page.end..selected.end };
        let next_offset = truncated.then_some(page.end);
        Ok(Content::Text {
            path: path.shown,
            content: Pages { first: page.text, reader, rest },
            size,
            truncated,
            next_offset,
            notice,
        })
    }
}

impl Tool for ReadFile {
    const TOOL: ToolHelp = ToolHelp {
        name: "read_file",
        description: "Read a text file or an image. Gives as much as fits from the start, and says how to continue. Select by lines or by bytes.",
        groups: &[Group::Files],
        effect: Effect::Reads,
    };
}

impl Output for Content {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.keep_data_apart();
        match self {
            Self::Image { mime_type, data, .. } => view.image(mime_type, data),
            Self::Text { content, .. } => content.each(|page| {
                view.put(Style::Plain, page);
                !view.is_closed()
            })?,
        }
        let (Self::Image { notice, .. } | Self::Text { notice, .. }) = self;
        notice.iter().for_each(|notice| view.notice(notice));
        Ok(())
    }
}
