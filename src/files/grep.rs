//! Searching file contents, on ripgrep's libraries.

use super::{
    Checked,
    checked::{Cursor, open_entry},
    read, walk,
};
use crate::{
    cancel::Cancel,
    disk,
    error::{Error, Result},
    limits,
};
use encoding_rs::{Encoding, UTF_8};
use grep_matcher::Matcher;
use grep_regex::{RegexMatcher, RegexMatcherBuilder};
use grep_searcher::{BinaryDetection, Searcher, SearcherBuilder, Sink, SinkContext, SinkMatch};
use serde::Serialize;
use std::{
    fs::File,
    io::{self, Seek},
    ops::Range,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// Lines are clipped to about this many bytes around the match.
const LONGEST_SHOWN: usize = 300;
const LONGEST_LINE: usize = 16 << 20;
/// Files that a thread takes at a time. Neighbours share their folder's handle.
const SHARE: usize = 16;

pub struct Options<'a> {
    pub pattern: &'a str,
    pub is_regex: bool,
    /// Of the files that have no BOM.
    pub encoding: &'static Encoding,
    pub context: usize,
    pub limit: usize,
    /// Whether any file with an overlong line is skipped, or only one that also has NULs.
    pub bounds_memory: bool,
}

#[derive(Serialize)]
pub struct Line {
    pub line: u64,
    pub text: String,
    /// Where in `text` the match is. Nothing for a line of context.
    #[serde(skip)]
    pub matched: Option<Range<usize>>,
}

pub struct FileMatches {
    pub path: String,
    pub lines: Vec<Line>,
}

pub struct Matches {
    /// What the paths are relative to.
    pub root: PathBuf,
    pub files: Vec<FileMatches>,
    pub truncated: bool,
    pub skipped: usize,
    /// Files that are not UTF-8, where a pattern beyond ASCII could not match.
    pub other_encoding: usize,
}

struct Collector<'a> {
    matcher: &'a RegexMatcher,
    cancel: &'a Cancel,
    lines: Vec<Line>,
    matches: usize,
    most: usize,
    /// Where a NUL ended the search.
    stopped_at: Option<u64>,
}

fn clipped(number: Option<u64>, bytes: &[u8], matched: Option<Range<usize>>) -> Line {
    let bytes = bytes.trim_suffix(b"\n").trim_suffix(b"\r");
    // Back to the start of a character.
    let whole = |at: usize| {
        (at.saturating_sub(3)..=at).rev().find(|&at| bytes.get(at).is_none_or(|b| b & 0xc0 != 0x80)).unwrap_or(at)
    };
    let focus = matched.clone().unwrap_or_default();
    let start = whole(focus.start.saturating_sub(LONGEST_SHOWN / 3).min(bytes.len().saturating_sub(LONGEST_SHOWN)));
    let end = whole(bytes.len().min(start + LONGEST_SHOWN));
    let [from, to] = [focus.start, focus.end].map(|at| whole(at.min(end)).max(start));
    let mut text = String::from(if start > 0 { "…" } else { "" });
    let [first, last, _] = [start..from, from..to.max(from), to.max(from)..end].map(|range| {
        text += &String::from_utf8_lossy(&bytes[range]);
        text.len()
    });
    text += if end < bytes.len() { "…" } else { "" };
    Line { line: number.unwrap_or_default(), text, matched: matched.map(|_| first..last) }
}

/// A file whose reading fails once the search is cancelled.
struct Cancellable<'a> {
    file: &'a File,
    cancel: &'a Cancel,
}

impl io::Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.cancel.check().map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}

impl Collector<'_> {
    fn search(&mut self, builder: &SearcherBuilder, searcher: &mut Searcher, mut file: &File) -> io::Result<()> {
        searcher.search_reader(self.matcher, Cancellable { file, cancel: self.cancel }, &mut *self)?;
        // Only an early NUL makes a file binary. A log can have some from a crash.
        if self.stopped_at.is_some_and(|offset| offset >= read::HEAD as u64) {
            file.rewind()?;
            builder
                .clone()
                .binary_detection(BinaryDetection::none())
                .heap_limit(Some(LONGEST_LINE))
                .build()
                .search_reader(self.matcher, Cancellable { file, cancel: self.cancel }, self)?;
        }
        Ok(())
    }
}

impl Sink for Collector<'_> {
    type Error = io::Error;

    fn matched(&mut self, _: &Searcher, found: &SinkMatch) -> io::Result<bool> {
        let range = self.matcher.find(found.bytes()).ok().flatten().map_or(0..0, |at| at.start()..at.end());
        self.lines.push(clipped(found.line_number(), found.bytes(), Some(range)));
        self.matches += 1;
        Ok(self.matches <= self.most)
    }

    fn context(&mut self, _: &Searcher, line: &SinkContext) -> io::Result<bool> {
        self.lines.push(clipped(line.line_number(), line.bytes(), None));
        Ok(true)
    }

    fn binary_data(&mut self, _: &Searcher, offset: u64) -> io::Result<bool> {
        (self.lines, self.matches, self.stopped_at) = (Vec::new(), 0, Some(offset));
        Ok(false)
    }
}

fn names_carriage_return(Options { pattern, is_regex, .. }: &Options) -> bool {
    let escapes = pattern.replace(r"\\", "");
    pattern.contains('\r') || *is_regex && [r"\r", r"\x0d", r"\x0D"].iter().any(|escape| escapes.contains(escape))
}

fn matcher(options: &Options) -> Result<RegexMatcher> {
    limits::QUERY.check(options.pattern.chars().count())?;
    if options.pattern.is_empty() || options.pattern.contains('\n') {
        return Err(Error::usage(
            "pattern",
            "it is empty, or has a line break",
            "Give text that stands within one line.",
        ));
    }
    let mut builder = RegexMatcherBuilder::new();
    builder
        .fixed_strings(!options.is_regex)
        .case_smart(true)
        .multi_line(true)
        // A pattern that names the carriage return means to see it.
        .crlf(!names_carriage_return(options))
        .line_terminator(Some(b'\n'))
        .size_limit(16 << 20)
        // Per thread. The library would let one pattern fill a gigabyte.
        .dfa_size_limit(16 << 20);
    builder.build(options.pattern).map_err(|error| {
        Error::usage("pattern", error.to_string(), "Fix the regex, or leave `regex` off to search for the text itself.")
    })
}

/// Whether the file begins as text that is not UTF-8 and has no BOM.
fn is_other_text(file: &File) -> bool {
    let head = disk::read_range(file, 0, 64 << 10).unwrap_or_default();
    str::from_utf8(&head).is_err_and(|error| error.error_len().is_some())
        && !head.contains(&0)
        && Encoding::for_bom(&head).is_none()
}

fn may_show(start: &Checked, path: &Path, file: &File, lines: &[Line]) -> bool {
    start.guard.as_ref().is_none_or(|guard| {
        let shown = || lines.iter().flat_map(|line| [&line.text, "\n"]).collect::<String>();
        guard.refusal(path, false).is_none() && !guard.hides_file(path, file) && !guard.hides_text(path, &shown())
    })
}

/// Searches one file, or the files that a walk of the folder finds, in the order of their paths.
pub fn search(start: &Checked, walking: &walk::Options, options: &Options) -> Result<Matches> {
    let matcher = matcher(options)?;
    let (root, handle, mut paths, skipped) = if start.is_folder() {
        let walked = walk::walk(start, walking)?;
        (start.real.clone(), start.open_folder()?, walked.files, walked.skipped)
    } else {
        // Says why, if the file is not text.
        read::open(start, options.encoding)?;
        (
            disk::parent(&start.real).to_owned(),
            start.parent(false)?,
            vec![start.name().to_string_lossy().into_owned()],
            0,
        )
    };
    paths.sort();
    let (next, found, skipped) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicUsize::new(skipped));
    let (needs_utf8, other_encoding) = (!options.pattern.is_ascii() && options.encoding == UTF_8, AtomicUsize::new(0));
    // Shares are taken in order and always finished, so the first matches are the same on every run.
    let work = || {
        let mut builder = SearcherBuilder::new();
        builder.binary_detection(BinaryDetection::quit(0)).heap_limit(options.bounds_memory.then_some(LONGEST_LINE));
        builder
            .encoding(grep_searcher::Encoding::new(options.encoding.name()).ok().filter(|_| options.encoding != UTF_8));
        let mut searcher = builder.before_context(options.context).after_context(options.context).build();
        let (matcher, mut cursor, mut files) = (matcher.clone(), Cursor::new(&handle), Vec::new());
        while found.load(Relaxed) <= options.limit
            && !start.cancel.is_cancelled()
            && let Some(share) = paths.chunks(SHARE).nth(next.fetch_add(1, Relaxed))
        {
            for path in share {
                let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
                let mut collector = Collector {
                    matcher: &matcher,
                    cancel: &start.cancel,
                    lines: Vec::new(),
                    matches: 0,
                    most: options.limit,
                    stopped_at: None,
                };
                let file = cursor.enter(Path::new(folder)).and_then(|folder| open_entry(folder, name.as_ref(), false));
                match file.and_then(|file| collector.search(&builder, &mut searcher, &file).map(|()| file)) {
                    Ok(file) if collector.matches > 0 && may_show(start, &root.join(path), &file, &collector.lines) => {
                        found.fetch_add(collector.matches, Relaxed);
                        files.push(FileMatches { path: path.clone(), lines: collector.lines });
                    }
                    Ok(file) if needs_utf8 && is_other_text(&file) => drop(other_encoding.fetch_add(1, Relaxed)),
                    Ok(_) => {}
                    Err(_) => drop(skipped.fetch_add(1, Relaxed)),
                }
            }
        }
        files
    };
    let mut files: Vec<_> =
        if paths.len() > 4 * SHARE { rayon::broadcast(|_| work()).into_iter().flatten().collect() } else { work() };
    start.cancel.check()?;
    files.sort_unstable_by(|a, b| a.path.cmp(&b.path));
    let mut matches = Matches {
        root,
        files,
        truncated: false,
        skipped: skipped.into_inner(),
        other_encoding: other_encoding.into_inner(),
    };
    matches.keep_first(options.limit, options.context);
    Ok(matches)
}

impl Matches {
    fn keep_first(&mut self, mut count: usize, context: usize) {
        for file in &mut self.files {
            let mut last_shown = 0;
            let end = file.lines.iter().position(|line| {
                let is_past = count == 0 && (line.matched.is_some() || line.line > last_shown);
                if line.matched.is_some() && count > 0 {
                    (count, last_shown) = (count - 1, line.line + context as u64);
                }
                is_past
            });
            self.truncated |= end.is_some();
            file.lines.truncate(end.unwrap_or(usize::MAX));
        }
        self.files.retain(|file| !file.lines.is_empty());
    }
}
