//! A client's config file, and the server entries in it.

use super::{Client, json_edit, table::Syntax, toml_splice};
use crate::{
    disk::{self, Signature},
    error::{Error, Result},
    text,
};
use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;
use serde_json::Value;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

pub struct Config {
    pub path: PathBuf,
    pub(super) syntax: Syntax,
    /// Nothing if the file does not exist.
    pub before: Option<String>,
    pub text: String,
    encoding: &'static Encoding,
    bom: Vec<u8>,
    signature: Option<Signature>,
}

/// A server that a client starts.
#[derive(Default)]
pub struct Entry {
    pub program: String,
    pub arguments: Vec<String>,
    pub variables: BTreeMap<String, Value>,
}

impl Entry {
    pub(super) fn read(value: &Value) -> Option<Self> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Command {
            Program(String),
            Words(Vec<String>),
        }
        #[derive(Deserialize)]
        struct Written {
            command: Command,
            args: Option<Vec<Value>>,
            #[serde(alias = "environment")]
            env: Option<BTreeMap<String, Value>>,
        }
        let Written { command, args, env } = Written::deserialize(value).ok()?;
        let (program, arguments) = match command {
            Command::Program(program) => (
                program,
                args.iter()
                    .flatten()
                    .map(|word| word.as_str().map_or_else(|| word.to_string(), str::to_owned))
                    .collect(),
            ),
            Command::Words(words) => words.split_first().map(|(program, rest)| (program.clone(), rest.to_vec()))?,
        };
        Some(Self { program, arguments, variables: env.unwrap_or_default() })
    }

    pub fn is_our_program(program: &str) -> bool {
        program.rsplit(['/', '\\']).next().unwrap_or_default().to_ascii_lowercase().trim_end_matches(".exe")
            == "mcp-memory"
    }

    pub fn is_ours(&self) -> bool {
        Self::is_our_program(&self.program) && self.arguments.iter().any(|argument| argument == "serve")
    }
}

impl Config {
    /// Reads the file, and fails with a line and a column if it does not parse.
    pub fn open(path: &Path, syntax: Syntax) -> Result<Self> {
        let signature = Signature::at(path);
        let bytes = disk::read_if_present(path)?;
        let raw = bytes.as_deref().unwrap_or_default();
        let (encoding, bom) = text::sniff(raw, UTF_8);
        let text = text::decode(raw).map_err(|error| error.at(path.display()))?.into_owned();
        let before = bytes.is_some().then(|| text.clone());
        let config =
            Self { path: path.to_owned(), syntax, before, text, encoding, bom: raw[..bom].to_vec(), signature };
        config.value()?;
        Ok(config)
    }

    pub(super) fn value(&self) -> Result<Value> {
        let parsed = if self.syntax == Syntax::Toml {
            toml_splice::value(&self.text)
        } else {
            json_edit::value(&self.text, self.syntax)
        };
        parsed.map_err(|(offset, cause)| {
            let (line, column) = text::line_and_column(&self.text, offset);
            let cause = format!("{} does not parse at line {line}, column {column}: {cause}", self.path.display());
            Error::new(cause, "The file was left alone. Fix it there, and run this again.")
        })
    }

    /// Everything under the client's key for servers, by name.
    pub(super) fn servers(&self, client: &Client) -> Result<serde_json::Map<String, Value>> {
        let value = self.value()?;
        Ok(client.servers.iter().fold(&value, |value, key| &value[key]).as_object().cloned().unwrap_or_default())
    }

    pub fn our_entries(&self, client: &Client) -> Result<Vec<(String, Entry)>> {
        let entries = self.servers(client)?.into_iter().filter_map(|(name, value)| Some((name, Entry::read(&value)?)));
        Ok(entries.filter(|(_, entry)| entry.is_ours()).collect())
    }

    pub fn is_changed(&self) -> bool {
        self.before.as_deref().unwrap_or_default() != self.text
    }

    /// Atomically, and only if the client has not rewritten the file meanwhile.
    pub(super) fn save(&self) -> Result<()> {
        let bytes = text::encode(&self.text, self.encoding).unwrap_or_default();
        disk::replace(&self.path, &[&self.bom, &bytes], || Signature::at(&self.path) == self.signature)
    }
}
