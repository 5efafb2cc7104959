//! Searching the contents of files.

use super::{
    Audience, Context, Style, View,
    budget::Room,
    definition::{Command, Effect, Group, Help, Output, Tool, ToolHelp},
    file_list::{Selection, mention_skipped},
};
use crate::{
    error::{Error, Result},
    files::{
        self,
        grep::{self, Line},
    },
    text::counted,
};
use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{num::NonZeroUsize, path::PathBuf};

const MODEL_MATCHES: usize = 100;
const MOST_CONTEXT: usize = 100;

#[derive(Args, Deserialize, JsonSchema)]
pub struct SearchFiles {
    #[arg(help = "The text to find; any case matches unless it has a capital")]
    pattern: String,
    #[arg(help = "The folder or file [default: .]")]
    path: Option<PathBuf>,
    #[arg(long, short = 'e', help = "Read the pattern as a regular expression")]
    #[serde(default)]
    regex: bool,
    /// Lines around each match
    #[arg(long, short = 'C')]
    context: Option<usize>,
    #[arg(long, short = 'n', help = "The most matching lines")]
    limit: Option<NonZeroUsize>,
    /// If not UTF-8, e.g. gbk
    #[arg(long)]
    encoding: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    selection: Selection,
}

pub struct Matches {
    found: grep::Matches,
    /// What makes the paths ones that `read_file` accepts.
    prefix: String,
    has_context: bool,
    advice: &'static str,
}

fn lines_fitting(found: &grep::Matches, prefix: &str, has_context: bool, room: Room) -> usize {
    let sizes = found.files.iter().flat_map(|file| {
        let heading = |index| if index == 0 { prefix.len() + file.path.len() + 2 } else { 0 };
        file.lines.iter().enumerate().map(move |(index, line)| {
            heading(index) + line.text.len() + line.line.max(1).ilog10() as usize + if has_context { 6 } else { 3 }
        })
    });
    room.fitting(sizes)
}

impl Command for SearchFiles {
    const HELP: Help = Help {
        path: "files search",
        about: "Search the contents of files",
        examples: "files search TODO src --glob '*.rs' --context 2\nfiles search --regex 'fn \\w+_test'",
    };
    type Output = Matches;

    fn run(self, context: &Context) -> Result<Matches> {
        let around = self.context.unwrap_or(0);
        if around > MOST_CONTEXT {
            return Err(Error::usage(
                "context",
                format!("the limit is {MOST_CONTEXT} lines"),
                "Ask for fewer, or use `read_file`.",
            ));
        }
        let asked = context.bounded(self.limit.map(usize::from), MODEL_MATCHES).unwrap_or(usize::MAX);
        let limit = asked.min(context.most_items(4));
        let options = grep::Options {
            pattern: &self.pattern,
            is_regex: self.regex,
            encoding: files::encoding(self.encoding.as_deref())?,
            context: around,
            limit,
            bounds_memory: !context.caller.is_person(),
        };
        let start = context.readable(self.path.as_deref())?;
        let mut found = grep::search(&start, &self.selection.options(&start)?, &options)?;
        let prefix = match start.is_folder() {
            true if start.shown == "." => String::new(),
            true => format!("{}/", start.shown.trim_end_matches(['/', '\\'])),
            false => start.shown[..start.shown.rfind(std::path::is_separator).map_or(0, |at| at + 1)].to_owned(),
        };
        let mut left = lines_fitting(&found, &prefix, around > 0, context.room());
        let lines = || found.files.iter().flat_map(|file| &file.lines);
        let was_cut = left < lines().count();
        if was_cut && lines().take(left).all(|line| line.matched.is_none()) {
            // Context must not crowd out the match that it belongs to.
            found.files.iter_mut().for_each(|file| file.lines.retain(|line| line.matched.is_some()));
            left = lines_fitting(&found, &prefix, true, context.room());
        }
        found.truncated |= was_cut;
        found.files.retain_mut(|file| {
            file.lines.truncate(left);
            left -= file.lines.len();
            !file.lines.is_empty()
        });
        let advice = if was_cut && around > 0 {
            "Not all fits. Lower `context`, or narrow the search."
        } else if was_cut {
            "More matches did not fit. Narrow the pattern, `path` or `glob`."
        } else {
            "There are more matches. Raise `limit`, or narrow the search."
        };
        Ok(Matches { found, prefix, has_context: around > 0, advice })
    }
}

impl Tool for SearchFiles {
    const TOOL: ToolHelp = ToolHelp {
        name: "search_files",
        description: "Find the lines that hold a text in files (default: the workspace). Literal unless regex; any case unless it has \
            a capital. Skips what list_project_files skips. Default limit 100.",
        groups: &[Group::Files],
        effect: Effect::Reads,
    };
}

impl Serialize for Matches {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Located<'a> {
            path: &'a str,
            #[serde(flatten)]
            line: &'a Line,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            root: &'a str,
            matches: Vec<Located<'a>>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            context: Vec<Located<'a>>,
            truncated: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            skipped: Option<usize>,
            #[serde(rename = "otherEncoding", skip_serializing_if = "Option::is_none")]
            other_encoding: Option<usize>,
        }
        let lines =
            self.found.files.iter().flat_map(|file| file.lines.iter().map(|line| Located { path: &file.path, line }));
        let (matches, context) = lines.partition(|located| located.line.matched.is_some());
        let [skipped, other_encoding] =
            [self.found.skipped, self.found.other_encoding].map(|count| (count > 0).then_some(count));
        Json {
            root: &self.found.root.to_string_lossy(),
            matches,
            context,
            truncated: self.found.truncated,
            skipped,
            other_encoding,
        }
        .serialize(serializer)
    }
}

impl Output for Matches {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        // A pipe gets the path on every line, as from grep.
        let is_grouped = view.audience() != Audience::Pipe;
        for (index, file) in self.found.files.iter().enumerate() {
            let path = format!("{}{}", self.prefix, file.path);
            if is_grouped {
                view.line(&[(Style::Plain, if index > 0 { "\n" } else { "" }), (Style::Path, &path)]);
            }
            let mut previous = None;
            for Line { line, text, matched } in &file.lines {
                if previous.replace(*line).is_some_and(|previous| self.has_context && previous + 1 < *line) {
                    view.line(&[(Style::Dim, "--")]);
                }
                let (mark, range) = matched.clone().map_or(("-", 0..0), |range| (":", range));
                if !is_grouped {
                    view.put(Style::Path, &path);
                    view.put(Style::Dim, mark);
                }
                let (before, inside, after) = (&text[..range.start], &text[range.clone()], &text[range.end..]);
                view.line(&[
                    (Style::Dim, &format!("{line}{mark}")),
                    (Style::Plain, before),
                    (Style::Match, inside),
                    (Style::Plain, after),
                ]);
            }
        }
        if self.found.truncated {
            view.notice(self.advice);
        } else if self.is_miss() {
            view.notice("No matches.");
        }
        mention_skipped(view, self.found.skipped);
        if self.found.other_encoding > 0 {
            let files = counted(self.found.other_encoding, "file");
            view.notice(&format!("Not UTF-8, so not matched: {files}. Search again with `encoding`, such as gbk."));
        }
        Ok(())
    }

    fn is_miss(&self) -> bool {
        self.found.files.is_empty()
    }
}
