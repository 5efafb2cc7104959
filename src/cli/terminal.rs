//! Printing for people and for pipes: data on stdout, everything else on stderr.

use super::{
    settings::{Globals, variable},
    tree,
};
use crate::{
    commands::{Answer, Audience, Progress, Style, View},
    error::{Error, IoContext, Result},
    limits::Limit,
    text,
};
use anstream::AutoStream;
use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use owo_colors::OwoColorize;
use std::{
    borrow::Cow,
    io::{self, BufWriter, IsTerminal, Read, Stdout, Write},
    process::ExitCode,
    sync::{Arc, Mutex, PoisonError},
};

pub struct Terminal {
    pub json: bool,
    out: BufWriter<AutoStream<Stdout>>,
    is_terminal: bool,
    color: ColorChoice,
    has_color: bool,
    /// The first failure to write.
    failure: Option<io::Error>,
    /// The command being run, for spelling its parameters.
    path: String,
}

/// Escapes what could move the cursor or reorder the text: a model wrote much of what is printed here.
pub(super) fn harmless(text: &str) -> Cow<'_, str> {
    let is_harmful = |c: char| {
        c.is_control() && c != '\n' && c != '\t'
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_harmful) {
        return text.into();
    }
    text.replace("\r\n", "\n")
        .chars()
        .map(|c| if is_harmful(c) { format!("\\u{:04x}", c as u32) } else { c.into() })
        .collect()
}

fn colored(style: Style, text: &str) -> String {
    let plain = owo_colors::Style::new();
    let style = match style {
        Style::Plain => plain,
        Style::Id => plain.yellow(),
        Style::Dim => plain.dimmed(),
        Style::Heading => plain.bold(),
        Style::Path => plain.cyan(),
        Style::Match => plain.red().bold(),
        Style::Added => plain.green(),
        Style::Removed => plain.red(),
    };
    text.style(style).to_string()
}

fn wants_color(choice: ColorChoice, is_terminal: bool) -> bool {
    let is_dumb = variable("TERM").is_some_and(|term| term == "dumb");
    choice == ColorChoice::Always
        || choice == ColorChoice::Auto && is_terminal && variable("NO_COLOR").is_none() && !is_dumb
}

/// Without colour the bytes must pass untouched, which `Never` would not do: it strips escapes from data too.
fn stream_mode(has_color: bool) -> anstream::ColorChoice {
    if has_color { anstream::ColorChoice::Always } else { anstream::ColorChoice::AlwaysAnsi }
}

pub fn read_stdin(limit: &Limit) -> Result<String> {
    // UTF-16, CRLF and blank space can make input longer than what is kept of it.
    let (most, mut bytes) = (4 * limit.most as u64, Vec::new());
    io::stdin().lock().take(most + 1).read_to_end(&mut bytes).cannot("read", "stdin".as_ref())?;
    if bytes.len() as u64 > most {
        return Err(limit.refusal());
    }
    Ok(text::decode(&bytes).map_err(|error| error.at("stdin"))?.into_owned())
}

impl Terminal {
    pub fn new(globals: &Globals, path: &str) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let color = if globals.json { ColorChoice::Never } else { globals.color };
        let has_color = wants_color(color, is_terminal);
        let out = BufWriter::with_capacity(1 << 16, AutoStream::new(io::stdout(), stream_mode(has_color)));
        Self { json: globals.json, out, is_terminal, color, has_color, failure: None, path: path.to_owned() }
    }

    pub fn view(&mut self) -> &mut dyn View {
        self
    }

    pub fn answer(&mut self, answer: &dyn Answer) -> anyhow::Result<ExitCode> {
        if self.json {
            let mut json = Vec::new();
            answer.write_json(&mut json)?;
            self.view().line(&[(Style::Plain, &String::from_utf8(json)?)]);
        } else {
            answer.show(self)?;
        }
        Ok(ExitCode::from(u8::from(answer.facts().is_miss)))
    }

    fn write(&mut self, bytes: &[u8]) {
        if self.failure.is_none() {
            self.failure = self.out.write_all(bytes).err();
        }
    }

    /// A closed pipe is success: the reader has all that it wants.
    pub fn finish(&mut self) -> anyhow::Result<()> {
        match self.failure.take().map_or_else(|| self.out.flush(), Err) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::io("write", "stdout".as_ref(), error).into())
            }
            _ => Ok(()),
        }
    }

    fn tell(&mut self, style: Style, label: &str, text: &str) {
        if self.failure.is_none() {
            self.failure = self.out.flush().err();
        }
        let is_terminal = io::stderr().is_terminal();
        let has_color = wants_color(self.color, is_terminal);
        let text = if is_terminal { harmless(text) } else { text.into() };
        let line = match (has_color, label) {
            (true, "") => colored(style, &text),
            (true, _) => colored(style, label) + &text,
            (false, _) => format!("{label}{text}"),
        };
        let _ = AutoStream::new(io::stderr(), stream_mode(has_color)).write_all((line + "\n").as_bytes());
    }

    fn respelled(&self, text: &str) -> String {
        text::respell(text, |name| tree::spelling(&self.path, name))
    }

    pub fn warn(&mut self, text: &str) {
        self.tell(Style::Id, "warning: ", text);
    }

    pub fn fail(&mut self, error: &anyhow::Error) {
        let Some(error) = error.downcast_ref::<Error>() else {
            return self.tell(Style::Match, "error: ", &format!("{error:#}"));
        };
        let field =
            error.field.and_then(|field| tree::spelling(&self.path, field)).map_or(String::new(), |field| field + ": ");
        self.tell(Style::Match, "error: ", &format!("{field}{}", error.cause));
        if !error.hint.is_empty() {
            self.tell(Style::Path, "hint: ", &self.respelled(&error.hint));
        }
    }

    /// A bar on stderr, where that is a terminal; elsewhere a line per tenth of any work that takes a while.
    pub fn progress(&self) -> Progress {
        let (bar, last) = (Mutex::new(None::<ProgressBar>), Mutex::new((std::time::Instant::now(), u64::MAX)));
        Arc::new(move |what, done, total| {
            if !io::stderr().is_terminal() {
                let (mut last, tenth) = (last.lock().unwrap_or_else(PoisonError::into_inner), done * 10 / total.max(1));
                if last.0.elapsed().as_millis() > 500 && last.1 != tenth {
                    *last = (std::time::Instant::now(), tenth);
                    let _ = writeln!(io::stderr(), "{what}: {}%", tenth * 10);
                }
                return;
            }
            let mut slot = bar.lock().unwrap_or_else(PoisonError::into_inner);
            let style = || {
                ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}")
                    .unwrap_or_else(|_| ProgressStyle::default_bar())
            };
            let bar = slot.get_or_insert_with(|| {
                ProgressBar::new(total).with_style(style()).with_finish(ProgressFinish::AndClear)
            });
            bar.set_message(what.to_owned());
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            slot.take_if(|_| done >= total);
        })
    }
}

impl View for Terminal {
    fn audience(&self) -> Audience {
        if self.is_terminal { Audience::Terminal } else { Audience::Pipe }
    }

    fn put(&mut self, style: Style, text: &str) {
        let text = if self.is_terminal { harmless(text) } else { text.into() };
        let is_styled = self.has_color && style != Style::Plain && !text.is_empty();
        self.write(if is_styled { colored(style, &text).into() } else { text }.as_bytes());
    }

    fn notice(&mut self, text: &str) {
        self.tell(Style::Dim, "", &self.respelled(text));
    }

    fn image(&mut self, media_type: &str, bytes: &[u8]) {
        if self.is_terminal {
            self.notice(&format!(
                "This is an image ({media_type}, {} bytes). Redirect the output to get its bytes.",
                bytes.len()
            ));
        } else {
            self.write(bytes);
        }
    }

    fn is_closed(&self) -> bool {
        self.failure.is_some()
    }
}
