//! The note commands that need more than the shared layer has: a hook's environment, and an editor.

use super::{Local, Session, contexts::Rights, settings::variable};
use crate::{
    clients::{CLIENTS, Client, HookStyle},
    commands::{Help, Style, Updated, View, guides},
    error::{Error, IoContext, Result},
    format::{Id, Note},
    limits,
    notes::{Memory, Update, Upkeep, drafts, valid},
    text,
};
use clap::{Args, builder::PossibleValuesParser};
use serde_json::json;
use std::{
    path::Path,
    process::{Command, ExitCode},
    sync::mpsc,
    time::Duration,
};

/// A conversation starts without its briefing rather than wait longer.
const HOOK_PATIENCE: Duration = Duration::from_secs(4);

#[derive(Args)]
pub struct Brief {
    /// Print it as this client's start-of-conversation hook must, and never fail
    #[arg(long, value_name = "CLIENT", value_parser = PossibleValuesParser::new(CLIENTS.iter().filter(|client| client.hook.is_some()).map(|client| client.id)))]
    hook: Option<String>,
    /// Marks the hook as that of one entry, for `uninstall`
    #[arg(long, hide = true)]
    name: Option<String>,
}

impl Local for Brief {
    const HELP: Help = Help {
        path: "note brief",
        about: "Print what a model should know at the start of a conversation",
        examples: "note brief",
    };

    fn run(self, Session { environment, terminal }: &mut Session) -> anyhow::Result<ExitCode> {
        let Some(hook) = self.hook.as_deref().and_then(Client::named).and_then(|client| client.hook.as_ref()) else {
            let brief = guides::brief(&environment.person_context(terminal.progress()))?;
            terminal.put(Style::Plain, &if terminal.json { format!("{}\n", json!({ "brief": brief })) } else { brief });
            return Ok(ExitCode::SUCCESS);
        };
        let rights = Rights { allow_sensitive: false, writable: false, budget: limits::DEFAULT_BUDGET };
        let context =
            environment.model_context(environment.hook_workspace(), &rights, environment.store(Upkeep::OnDemand));
        let (sender, receiver) = mpsc::channel();
        let _ = std::thread::Builder::new().spawn(move || sender.send(guides::brief(&context)));
        let brief = receiver.recv_timeout(HOOK_PATIENCE).unwrap_or(Ok(String::new())).unwrap_or_else(|error| {
            terminal.warn(&error.cause);
            String::new()
        });
        let printed = match hook.style {
            HookStyle::Plain => brief,
            HookStyle::Gemini => format!(
                "{}\n",
                json!({"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": brief}})
            ),
            HookStyle::Cursor => format!("{}\n", json!({ "additional_context": brief })),
        };
        terminal.put(Style::Plain, &printed);
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Args)]
pub struct Edit {
    /// The note's id; without one, the whole notes file
    id: Option<String>,
    /// Save it even if it looks like a credential
    #[arg(long)]
    allow_secret: bool,
}

fn run_editor(draft: &Path) -> Result<()> {
    let editor = variable("VISUAL")
        .or_else(|| variable("EDITOR"))
        .unwrap_or_else(|| if cfg!(windows) { "notepad" } else { "vi" }.into());
    let editor = editor.to_string_lossy();
    let words = match Path::new(&*editor).is_file() {
        true => vec![editor.to_string()],
        false => shlex::split(&if cfg!(windows) { editor.replace('\\', "/") } else { editor.to_string() })
            .unwrap_or_default(),
    };
    let (program, arguments) = words.split_first().map_or((&*editor, &[][..]), |(program, rest)| (program, rest));
    match Command::new(program).args(arguments).arg(draft).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(Error::new(format!("the editor {editor} failed ({status})"), "Nothing was changed.")),
        Err(error) => Err(Error::new(format!("cannot start the editor {editor}: {error}"), "Set VISUAL or EDITOR.")),
    }
}

/// Lets the user edit `original`, and hands the result to `save`. If anything fails, the draft stays.
fn edit<T>(data_folder: &Path, note: Option<Id>, original: &[u8], save: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let draft = drafts::create(data_folder, note, original)?;
    let edited = run_editor(&draft);
    let bytes = std::fs::read(&draft).cannot("read", &draft)?;
    let result = edited.and_then(|()| save(&bytes));
    if result.is_ok() || bytes == original {
        let _ = std::fs::remove_file(&draft);
        return result;
    }
    result.map_err(|error| Error { hint: format!("{} Your text is kept in {}", error.hint, draft.display()), ..error })
}

impl Edit {
    fn one(&self, memory: &Memory, id: Id, data_folder: &Path) -> Result<Note> {
        let versions = memory.versions(id)?;
        let original =
            [versions.iter().map(Note::bytes).collect::<Vec<_>>().join(&b"\n\n"[..]), b"\n".to_vec()].concat();
        edit(data_folder, Some(id), &original, |bytes| match &versions[..] {
            [only] if bytes == original => Ok(only.clone()),
            _ => {
                let content = Some(valid::content(&text::decode(bytes)?, self.allow_secret)?);
                memory.update(id, &Update { content, expecting: Some(versions.clone()), ..Update::default() })
            }
        })
    }
}

impl Local for Edit {
    const HELP: Help = Help {
        path: "note edit",
        about: "Edit a note, or the whole file, in $VISUAL or $EDITOR",
        examples: "note edit 7k2m\nnote edit",
    };

    fn run(self, Session { environment, terminal }: &mut Session) -> anyhow::Result<ExitCode> {
        let context = environment.person_context(terminal.progress());
        let (memory, data_folder) = (context.memory()?, &environment.data_folder);
        if let Some(id) = &self.id {
            return terminal
                .answer(&Updated { note: self.one(&memory, memory.find(id)?, data_folder)?, changes: None });
        }
        let original = memory.text()?;
        edit(data_folder, None, &original, |edited| memory.replace_text(&original, edited, self.allow_secret))?;
        terminal.put(Style::Plain, if terminal.json { "{\"saved\":true}\n" } else { "" });
        Ok(ExitCode::SUCCESS)
    }
}
