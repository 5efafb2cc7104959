//! `model install`, `model status`, `model remove` and `model embed`.

use super::{Local, Session, settings::variable};
use crate::{
    commands::{Help, Output, Style, View},
    error::{Error, Result},
    meaning::{DEFAULT_MODEL, Hub},
};
use clap::{Args, ValueHint};
use serde::Serialize;
use std::{path::PathBuf, process::ExitCode};

#[derive(Serialize, Default)]
pub(super) struct Report {
    installed: bool,
    ready: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embedded: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

impl Report {
    /// Reads every byte of the model, and runs it.
    pub fn of(Session { environment, terminal }: &Session) -> Self {
        let models = &environment.models;
        let record = models.record().ok().flatten();
        let check = || {
            models.record()?.map_or(Ok(()), |record| record.verify(true))?;
            models.load()?.map(|model| model.embed_query("test")).transpose()
        };
        let (ready, problem) =
            check().map_or_else(|error| (false, Some(error.cause)), |vector| (vector.is_some(), None));
        let backlog =
            environment.person_context(terminal.progress()).memory().and_then(|memory| memory.backlog()).ok().flatten();
        let (notes, embedded) = backlog.map(|backlog| (backlog.total, backlog.total - backlog.remaining)).unzip();
        let (name, path) = record.map(|record| (record.name, record.folder)).unzip();
        Self { installed: models.is_installed(), ready, name, path, notes, embedded, problem }
    }
}

impl Output for Report {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        if !self.installed {
            view.line(&[(
                Style::Plain,
                "No model is installed, so search goes by words. To add meaning, run: mcp-memory model install",
            )]);
        }
        view.field("model", self.name.as_deref().unwrap_or_default());
        view.field("folder", &self.path.clone().unwrap_or_default().to_string_lossy());
        if let Some((embedded, notes)) = self.embedded.zip(self.notes) {
            view.field("embedded", &format!("{embedded} of {notes} notes"));
        }
        match &self.problem {
            Some(problem) => view
                .field("problem", &format!("{problem}. Search goes by words until you run: mcp-memory model install")),
            None if self.ready => view.field("status", "ready: search goes by words and meaning"),
            None => {}
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Install {
    /// A BERT-style sentence model's name on Hugging Face, or a folder that holds one
    #[arg(default_value = DEFAULT_MODEL, value_hint = ValueHint::DirPath)]
    model: String,
}

impl Local for Install {
    const HELP: Help = Help {
        path: "model install",
        about: "Download a sentence model (470 MB), and embed the notes",
        examples: "model install\nmodel install sentence-transformers/all-MiniLM-L6-v2\nmodel install ./my-model",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let (environment, progress) = (&session.environment, session.terminal.progress());
        let folder = |name| variable(name).map(|path| environment.absolute(path.as_ref()));
        let user_cache = folder("XDG_CACHE_HOME").unwrap_or_else(|| environment.places.home.join(".cache"));
        let hub = Hub {
            endpoint: variable("HF_ENDPOINT")
                .map_or("https://huggingface.co".into(), |url| url.to_string_lossy().into_owned()),
            cache: folder("HF_HUB_CACHE")
                .unwrap_or_else(|| folder("HF_HOME").unwrap_or_else(|| user_cache.join("huggingface")).join("hub")),
            progress: &*progress,
        };
        let local = Some(environment.absolute(self.model.as_ref())).filter(|folder| folder.is_dir());
        environment.models.install(&self.model, local.as_deref(), &hub)?;
        let mut first = None;
        environment.person_context(progress.clone()).memory()?.finish_backlog(|backlog| {
            let all = *first.get_or_insert(backlog.remaining);
            progress("Embedding notes", all.saturating_sub(backlog.remaining) as u64, all as u64);
        })?;
        let report = Report::of(session);
        session.terminal.answer(&report)
    }
}

#[derive(Args)]
pub struct Status {}

impl Local for Status {
    const HELP: Help = Help {
        path: "model status",
        about: "Check the model, and show how many notes it has embedded",
        examples: "model status",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let report = Report::of(session);
        session.terminal.answer(&report)
    }
}

#[derive(Args)]
pub struct Remove {}

impl Local for Remove {
    const HELP: Help = Help {
        path: "model remove",
        about: "Go back to search by words, and delete what was downloaded",
        examples: "model remove",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        if session.environment.models.remove()? {
            session.terminal.notice("Removed the model and the vectors.");
        }
        session.terminal.answer(&Report::default())
    }
}

#[derive(Args)]
pub struct Embed {
    /// The texts
    #[arg(required = true, value_name = "TEXT")]
    texts: Vec<String>,
}

#[derive(Serialize)]
struct Embedded {
    vectors: Vec<Vec<f32>>,
}

impl Output for Embedded {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        self.vectors.iter().try_for_each(|vector| view.json(vector).map(|()| view.put(Style::Plain, "\n")))
    }
}

impl Local for Embed {
    const HELP: Help = Help {
        path: "model embed",
        about: "Print the vectors of texts, to compare with another implementation",
        examples: "model embed 你好 hello",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let model = session
            .environment
            .models
            .load()?
            .ok_or_else(|| Error::new("no model is installed", "Run `mcp-memory model install`."))?;
        session.terminal.answer(&Embedded {
            vectors: self.texts.iter().map(|text| model.embed_query(text)).collect::<Result<_>>()?,
        })
    }
}
