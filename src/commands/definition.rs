//! What a command is, and its type-erased form for the registry.

use super::{Context, View};
use crate::{
    error::{Error, Kind, Result},
    format::Id,
    limits::Limit,
};
use clap::{ArgMatches, Args};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::io::Write;

/// How a command appears at the terminal.
pub struct Help {
    /// Its subcommand, such as `note add`. Empty if only `call` reaches it.
    pub path: &'static str,
    pub about: &'static str,
    /// One per line, without the program's name.
    pub examples: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, clap::ValueEnum)]
pub enum Group {
    Notes,
    Files,
    Project,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    /// Changes something, but loses nothing.
    Adds,
    Changes,
}

/// How a command appears to a model.
pub struct ToolHelp {
    pub name: &'static str,
    pub description: &'static str,
    pub groups: &'static [Group],
    pub effect: Effect,
}

/// Reads standard input as text, up to a limit.
pub type Stdin<'a> = &'a dyn Fn(&Limit) -> Result<String>;

/// The input of a command. Its fields' doc comments are both `--help` and the schema's descriptions.
pub trait Command: Args + 'static {
    const HELP: Help;
    type Output: Output;

    /// Only the terminal calls this: under `serve`, standard input is the protocol.
    fn take_stdin(&mut self, _stdin: Stdin) -> Result<()> {
        Ok(())
    }

    fn run(self, context: &Context) -> Result<Self::Output>;
}

/// A command that models can call too.
pub trait Tool: Command + DeserializeOwned + JsonSchema {
    const TOOL: ToolHelp;
    /// If set, a model gets the output as JSON instead of its rendering.
    const OUTPUT_SCHEMA: Option<SchemaFn> = None;
}

pub type SchemaFn = fn(SchemaGenerator) -> Schema;

pub const fn schema_of<T: JsonSchema>() -> SchemaFn {
    SchemaGenerator::into_root_schema_for::<T>
}

/// The result of a command. Its serialisation is `--json`.
pub trait Output: Serialize + 'static {
    fn render(&self, view: &mut dyn View) -> Result<()>;

    /// Whether a search found nothing or a check found a problem, which scripts learn from the exit code.
    fn is_miss(&self) -> bool {
        false
    }

    /// Whether a model asked for this whole, whatever the budget.
    fn is_exempt_from_budget(&self) -> bool {
        false
    }

    /// The note that the call was about, for the audit log.
    fn note_id(&self) -> Option<Id> {
        None
    }
}

/// An [`Output`] of any type.
pub trait Answer {
    fn show(&self, view: &mut dyn View) -> Result<()>;
    fn write_json(&self, out: &mut dyn Write) -> serde_json::Result<()>;
    fn to_value(&self) -> serde_json::Result<Value>;
    fn facts(&self) -> Facts;
}

#[derive(Default, Clone, Copy)]
pub struct Facts {
    pub is_miss: bool,
    pub is_exempt_from_budget: bool,
    pub note_id: Option<Id>,
}

impl<T: Output> Answer for T {
    fn show(&self, view: &mut dyn View) -> Result<()> {
        self.render(view)
    }

    fn write_json(&self, out: &mut dyn Write) -> serde_json::Result<()> {
        serde_json::to_writer(out, self)
    }

    fn to_value(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }

    fn facts(&self) -> Facts {
        Facts { is_miss: self.is_miss(), is_exempt_from_budget: self.is_exempt_from_budget(), note_id: self.note_id() }
    }
}

type Outcome = Result<Box<dyn Answer>>;

pub struct Definition {
    pub help: Help,
    pub arguments: fn(clap::Command) -> clap::Command,
    pub run: fn(&ArgMatches, Stdin, &Context) -> Outcome,
    pub tool: Option<ToolDefinition>,
}

pub struct ToolDefinition {
    pub help: ToolHelp,
    pub input_schema: SchemaFn,
    pub output_schema: Option<SchemaFn>,
    pub run: fn(Value, &Context) -> Outcome,
}

fn bad_arguments(cause: impl std::fmt::Display) -> Error {
    Error { kind: Kind::Usage, ..Error::new(format!("invalid arguments: {cause}"), "Correct them and call again.") }
}

pub const fn command<C: Command>() -> Definition {
    Definition {
        help: C::HELP,
        arguments: C::augment_args,
        run: |matches, stdin, context| {
            let mut input = C::from_arg_matches(matches).map_err(bad_arguments)?;
            input.take_stdin(stdin)?;
            Ok(Box::new(input.run(context)?))
        },
        tool: None,
    }
}

pub const fn tool<T: Tool>() -> Definition {
    let tool = ToolDefinition {
        help: T::TOOL,
        input_schema: schema_of::<T>(),
        output_schema: T::OUTPUT_SCHEMA,
        run: |arguments, context| {
            let input: T = serde_path_to_error::deserialize(arguments).map_err(bad_arguments)?;
            Ok(Box::new(input.run(context)?))
        },
    };
    Definition { tool: Some(tool), ..command::<T>() }
}
