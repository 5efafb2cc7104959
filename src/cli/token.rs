//! `token add`, `token list` and `token revoke`.

use super::{Local, Session};
use crate::{
    commands::{Help, Output, Style, View},
    error::{Error, Result},
    team::{Grant, Team},
};
use clap::Args;
use serde::Serialize;
use std::process::ExitCode;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Report {
    Token(String),
    Tokens(Vec<Grant>),
    Revoked(String),
}

impl Output for Report {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        match self {
            Self::Token(token) => {
                view.line(&[(Style::Plain, token)]);
                view.notice(
                    "This is the only time that it is shown. Clients send it in the header Authorization: Bearer TOKEN",
                );
            }
            Self::Tokens(grants) if grants.is_empty() => view.notice("There are no tokens yet."),
            Self::Tokens(grants) => {
                for Grant { name, space, read_only, created } in grants {
                    let rights = if *read_only { "read-only " } else { "read-write" };
                    view.line(&[
                        (Style::Id, &format!("{name:<20} ")),
                        (Style::Plain, &format!("{space:<20} {rights} ")),
                        (Style::Dim, created),
                    ]);
                }
            }
            Self::Revoked(name) => view.line(&[(Style::Plain, "Revoked the token of "), (Style::Id, name)]),
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Add {
    /// The person, who will be the author of their notes; --space says where
    name: String,
    /// Allow reading only
    #[arg(long)]
    read_only: bool,
}

impl Local for Add {
    const HELP: Help = Help {
        path: "token add",
        about: "Make a token for one person and one space",
        examples: "token add NAME --space shop",
    };

    fn run(self, Session { environment, terminal }: &mut Session) -> anyhow::Result<ExitCode> {
        let space = environment
            .space
            .as_ref()
            .ok_or_else(|| Error::usage("space", "a token needs a space", "Name one, such as --space team."))?;
        terminal.answer(&Report::Token(Team::new(&environment.data_folder).add(&self.name, space, self.read_only)?))
    }
}

#[derive(Args)]
pub struct List {}

impl Local for List {
    const HELP: Help = Help { path: "token list", about: "Show who has a token", examples: "token list" };

    fn run(self, Session { environment, terminal }: &mut Session) -> anyhow::Result<ExitCode> {
        let mut grants: Vec<_> = Team::new(&environment.data_folder).grants()?.into_values().collect();
        grants.sort_by(|a, b| (&a.space, &a.name).cmp(&(&b.space, &b.name)));
        terminal.answer(&Report::Tokens(grants))
    }
}

#[derive(Args)]
pub struct Revoke {
    /// The person
    name: String,
}

impl Local for Revoke {
    const HELP: Help =
        Help { path: "token revoke", about: "End a person's access at once", examples: "token revoke NAME" };

    fn run(self, Session { environment, terminal }: &mut Session) -> anyhow::Result<ExitCode> {
        Team::new(&environment.data_folder).revoke(&self.name)?;
        terminal.answer(&Report::Revoked(self.name))
    }
}
