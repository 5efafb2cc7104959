//! `serve`, and its options.

use super::{
    Local, Session,
    contexts::{Rights, Served},
};
use crate::{
    commands::{Context, Group, Help, View},
    disk,
    error::{Error, IoContext, Result},
    limits,
    mcp::{self, Toolset},
    notes::Upkeep,
    team::Team,
};
use clap::{Args, ValueEnum};
use std::{
    io::IsTerminal,
    net::{SocketAddr, ToSocketAddrs},
    num::NonZeroU32,
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

#[derive(Args, Clone)]
pub struct ServerOptions {
    /// The groups of tools to offer [default: all; over HTTP with no root, notes]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    tools: Vec<Group>,
    /// Offer no tool that changes a file or a note
    #[arg(long)]
    pub read_only: bool,
    /// Let a model change files in the workspace, whichever project is open
    #[arg(long, conflicts_with = "read_only")]
    pub writable: bool,
    /// Let the file tools reach credentials, and change what runs by itself, such as git hooks
    #[arg(long)]
    pub allow_sensitive: bool,
    /// The most bytes of text in one tool result [default: 32000]
    #[arg(long, value_name = "BYTES", value_parser = clap::value_parser!(u64).range(100..=1 << 40))]
    max_output: Option<u64>,
}

impl ServerOptions {
    fn rights(&self) -> Rights {
        let budget = self.max_output.map_or(limits::DEFAULT_BUDGET, |bytes| bytes as usize);
        Rights { allow_sensitive: self.allow_sensitive, writable: self.writable, budget }
    }

    fn toolset_in(&self, context: Context, groups: &[Group]) -> Toolset {
        Toolset { context, groups: groups.to_vec(), read_only: self.read_only }
    }

    pub(super) fn toolset(&self, Session { environment, .. }: &Session, upkeep: Upkeep) -> Toolset {
        let context =
            environment.model_context(environment.server_workspace(), &self.rights(), environment.store(upkeep));
        self.toolset_in(context, self.groups())
    }

    pub fn groups(&self) -> &[Group] {
        if self.tools.is_empty() { Group::value_variants() } else { &self.tools }
    }

    /// The options as a client's config should pass them.
    pub fn as_arguments(&self, usual_budget: usize) -> Vec<String> {
        let mut arguments = vec!["--max-output".into(), self.max_output.unwrap_or(usual_budget as u64).to_string()];
        if !self.tools.is_empty() {
            let names: Vec<_> = self
                .tools
                .iter()
                .filter_map(Group::to_possible_value)
                .map(|value| value.get_name().to_owned())
                .collect();
            arguments.extend(["--tools".into(), names.join(",")]);
        }
        arguments.extend(self.read_only.then(|| "--read-only".into()));
        arguments.extend(self.writable.then(|| "--writable".into()));
        arguments.extend(self.allow_sensitive.then(|| "--allow-sensitive".into()));
        arguments
    }
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    options: ServerOptions,
    /// Serve Streamable HTTP at /mcp on this address, such as 127.0.0.1:8765
    #[arg(long, value_name = "ADDR", conflicts_with = "writable", help_heading = "HTTP")]
    http: Option<String>,
    /// Listen beyond loopback, behind a reverse proxy that does TLS
    #[arg(long, requires = "http", help_heading = "HTTP")]
    public: bool,
    /// Accept requests for this host name; repeat for several
    #[arg(long, value_name = "NAME", requires = "http", help_heading = "HTTP")]
    allow_host: Vec<String>,
    /// Loopback only: no tokens and no spaces; serve the notes file in use
    #[arg(long, requires = "http", help_heading = "HTTP")]
    no_auth: bool,
    /// Requests a second for each token, with bursts of twice that
    #[arg(long, value_name = "N", default_value = "100", help_heading = "HTTP")]
    rate_limit: NonZeroU32,
    /// Open sessions for each token
    #[arg(long, value_name = "N", default_value = "256", help_heading = "HTTP")]
    max_sessions: usize,
    /// The most bytes of notes in one space; its history may take four times that
    #[arg(long, value_name = "BYTES", default_value = "67108864", help_heading = "HTTP")]
    space_quota: u64,
    /// When an idle session ends, and an unused space leaves memory
    #[arg(long, value_name = "SECONDS", default_value = "1800", help_heading = "HTTP")]
    idle_timeout: NonZeroU32,
    /// Append the audit log to this file instead of stderr
    #[arg(long, value_name = "PATH", requires = "http", help_heading = "HTTP")]
    audit_log: Option<PathBuf>,
}

impl Local for Serve {
    const HELP: Help = Help {
        path: "serve",
        about: "Run the MCP server, on stdio or HTTP",
        examples: "serve --writable\nserve --root ~/code/shop\nserve --tools notes --file ~/life.txt\nserve --http 127.0.0.1:8765",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        for root in session.environment.roots.iter().filter(|root| !root.is_dir()) {
            session.terminal.warn(&format!("the root {} is missing, or not a folder", root.display()));
        }
        for file in session.environment.file.iter().flatten().filter(|file| file.is_dir()) {
            session.terminal.warn(&format!("the notes file {} is a folder", file.display()));
        }
        match &self.http {
            Some(address) => self.serve_http(self.address(address)?, session)?,
            None => {
                if std::io::stdin().is_terminal() {
                    session.terminal.notice("Waiting for an MCP client's messages on stdin. An IDE usually starts this: see `mcp-memory install`. Ctrl-C ends it.");
                }
                self.serve_stdio(session)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Serve {
    fn address(&self, given: &str) -> Result<SocketAddr> {
        let full = if given.trim_start_matches(':').parse::<u16>().is_ok() {
            format!("127.0.0.1:{}", given.trim_start_matches(':'))
        } else {
            given.into()
        };
        let address = full.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
        let address = address.ok_or_else(|| {
            Error::usage("http", format!("{given:?} is not an address"), "Use one such as 127.0.0.1:8765.")
        })?;
        if self.no_auth && (!address.ip().is_loopback() || self.public || !self.allow_host.is_empty()) {
            let cause =
                "it is for loopback only, with no proxy in front: anybody who could connect would get the notes";
            return Err(Error::usage("noAuth", cause, "Use tokens: see `mcp-memory token add`."));
        }
        if !address.ip().is_loopback() && !self.public {
            let cause = format!(
                "{address} is beyond loopback, and this server has no TLS, so tokens and notes would cross the network in the clear"
            );
            return Err(Error::usage(
                "http",
                cause,
                "Listen on 127.0.0.1 behind a reverse proxy that does TLS. If the proxy is on another host, add --public.",
            ));
        }
        Ok(address)
    }

    fn serve_stdio(&self, session: &Session) -> std::io::Result<()> {
        let toolset = self.options.toolset(session, Upkeep::Background);
        if toolset.groups.contains(&Group::Notes) {
            toolset.context.store.iter().for_each(|store| store.resume_upkeep());
        }
        let (options, environment, first) =
            (self.options.clone(), session.environment.clone(), toolset.context.clone());
        let reopen = move |open: &[PathBuf]| {
            let context =
                environment.model_context(environment.workspace_among(open), &options.rights(), first.store.clone());
            options.toolset_in(Context { seen: first.seen.clone(), ..context }, options.groups())
        };
        mcp::stdio::serve(toolset, session.environment.workspace.is_none().then(|| Box::new(reopen) as _))
    }

    fn http_groups(&self, roots: &[PathBuf]) -> Result<&[Group]> {
        if !roots.is_empty() {
            Ok(self.options.groups())
        } else if self.options.tools.iter().all(|&group| group == Group::Notes) {
            Ok(&[Group::Notes])
        } else {
            Err(Error::usage("tools", "over HTTP, the file and project tools need an explicit root", "Add --root DIR."))
        }
    }

    fn serve_http(&self, address: SocketAddr, session: &mut Session) -> anyhow::Result<()> {
        let environment = &session.environment;
        let team = (!self.no_auth).then(|| Team::new(&environment.data_folder));
        if team.as_ref().map(Team::grants).transpose()?.is_some_and(|grants| grants.is_empty()) {
            session.terminal.warn("there are no tokens yet, so nobody can connect: see `mcp-memory token add`");
        }
        let audit_log = self.audit_log.as_ref().map(|path| environment.absolute(path));
        let served = if self.no_auth { Served::OwnNotes } else { Served::Spaces };
        let context = environment.http_context(&self.options.rights(), served, audit_log.clone());
        let toolset = self.options.toolset_in(context, self.http_groups(&environment.roots)?);
        let options = mcp::http::Options {
            address,
            allowed_hosts: self.allow_host.clone(),
            team,
            models: environment.models.clone(),
            calls_per_second: self.rate_limit,
            space_quota: self.space_quota,
            sessions_per_token: self.max_sessions,
            idle: Duration::from_secs(self.idle_timeout.get().into()),
            audit: match audit_log {
                Some(path) => Box::new(disk::open_private(&path, true).cannot("open", &path)?),
                None => Box::new(std::io::stderr()),
            },
        };
        mcp::http::serve(toolset, options, |address| {
            session.terminal.notice(&format!("Listening on http://{address}/mcp"))
        })
    }
}
