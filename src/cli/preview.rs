//! `call` and `inspect server`: what a server would do, without starting one.

use super::{Local, Session, serve::ServerOptions, terminal::read_stdin};
use crate::{
    commands::{Help, Output, REGISTRY, Style, View},
    error::{Error, Kind, Result},
    limits,
    mcp::{self, Inventory},
    notes::Upkeep,
    text,
};
use clap::{Args, builder::PossibleValuesParser};
use serde::Serialize;
use std::process::ExitCode;

#[derive(Args)]
pub struct Call {
    /// The tool
    #[arg(value_parser = PossibleValuesParser::new(REGISTRY.iter().filter_map(|definition| Some(definition.tool.as_ref()?.help.name))))]
    tool: String,
    /// Its arguments as a JSON object, or - to read them from stdin
    #[arg(value_name = "JSON", default_value = "{}")]
    arguments: String,
    #[command(flatten)]
    options: ServerOptions,
}

impl Local for Call {
    const HELP: Help = Help {
        path: "call",
        about: "Run a tool as the server would, and print what a model would get",
        examples: "call calculate_sum '{\"a\": 2, \"b\": 3}'\ncall read_file '{\"path\": \"README.md\"}' --max-output 2000",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let arguments = if self.arguments == "-" { read_stdin(&limits::MESSAGE)? } else { self.arguments };
        mcp::message::weigh(arguments.as_bytes())?;
        let not_json = |error| Error {
            kind: Kind::Usage,
            ..Error::new(
                format!("the arguments are not JSON: {error}"),
                "Quote them for your shell, or pipe them in with -.",
            )
        };
        let reply = self
            .options
            .toolset(session, Upkeep::OnDemand)
            .call(&self.tool, serde_json::from_str(&arguments).map_err(not_json)?)?;
        let (view, code) = (&mut session.terminal, ExitCode::from(u8::from(reply.is_error)));
        if view.json {
            view.view().json(&reply.into_result())?;
            view.put(Style::Plain, "\n");
        } else if reply.is_error {
            return Err(Error::new(reply.blocks.concat(), "").into());
        } else {
            for block in reply
                .image
                .iter()
                .map(|(media_type, data)| format!("[{media_type}, {} bytes as base64]", data.len()))
                .chain(reply.blocks)
            {
                view.put(Style::Plain, &block);
                view.put(Style::Plain, if block.ends_with('\n') { "" } else { "\n" });
            }
        }
        Ok(code)
    }
}

#[derive(Args)]
pub struct InspectServer {
    #[command(flatten)]
    options: ServerOptions,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Offered {
    #[serde(flatten)]
    inventory: Inventory,
    tools_bytes: usize,
    description_characters: usize,
}

impl Local for InspectServer {
    const HELP: Help = Help {
        path: "inspect server",
        about: "Show the tools, resources and prompts on offer, and their size",
        examples: "inspect server --root .",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let inventory = self.options.toolset(session, Upkeep::OnDemand).inventory();
        let description_characters =
            inventory.tools.iter().flat_map(|tool| &tool.description).map(|text| text.chars().count()).sum();
        session.terminal.answer(&Offered {
            tools_bytes: serde_json::to_vec(&inventory.tools)?.len(),
            description_characters,
            inventory,
        })
    }
}

impl Output for Offered {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        let Inventory { tools, resources, prompts } = &self.inventory;
        let row = |view: &mut dyn View, name: &str, about: Option<&str>| {
            view.line(&[
                (Style::Id, &format!("  {name:<28}")),
                (Style::Plain, &text::clip(about.unwrap_or_default(), 80)),
            ]);
        };
        let size = format!(
            " ({}; {} bytes, {} characters of descriptions)",
            tools.len(),
            self.tools_bytes,
            self.description_characters
        );
        view.line(&[(Style::Heading, "Tools"), (Style::Dim, &size)]);
        tools.iter().for_each(|tool| row(view, &tool.name, tool.description.as_deref()));
        view.line(&[(Style::Heading, "Resources")]);
        resources.iter().for_each(|resource| row(view, &resource.uri, resource.description.as_deref()));
        view.line(&[(Style::Heading, "Prompts")]);
        prompts.iter().for_each(|prompt| row(view, &prompt.name, prompt.description.as_deref()));
        Ok(())
    }
}
