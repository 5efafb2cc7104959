//! Listing and searching notes.

use super::{
    Audience, Context, View,
    budget::Room,
    definition::{Command, Effect, Group, Help, Output, Tool, ToolHelp},
};
use crate::{
    error::{Error, Result},
    format::{Id, Note},
    limits,
    notes::{
        Means, Page,
        brief::shown,
        projects::Purpose,
        valid,
        when::{self, Bound},
    },
    search::{Filter, Scope},
    text,
};
use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::num::NonZeroUsize;

const DEFAULT_RESULTS: usize = 10;
/// No shown note is shorter, so no more than this many can fit.
const SHORTEST_SHOWN: usize = 18;

fn most_shown(limit: Option<NonZeroUsize>, default: usize, context: &Context) -> usize {
    limit.map_or(default, usize::from).min(context.most_items(SHORTEST_SHOWN))
}

#[derive(Args, Deserialize, JsonSchema, Default)]
pub struct Filters {
    /// Must have all
    #[arg(
        long = "tag",
        alias = "tags",
        value_name = "TAG",
        help = "Only notes with this tag; repeat to require several"
    )]
    #[serde(default)]
    tags: Vec<String>,
    /// Date, RFC 3339 time, 7d, yesterday
    #[arg(
        long,
        value_name = "WHEN",
        help = "Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday"
    )]
    since: Option<String>,
    #[arg(long, value_name = "WHEN", help = "Only notes first saved by then")]
    until: Option<String>,
    /// Name or workspace path
    #[arg(long)]
    pub(super) project: Option<String>,
    /// Cover every project
    #[arg(long)]
    #[serde(default)]
    pub(super) all: bool,
}

impl Filters {
    /// Whether they let every note through.
    pub(super) fn are_none(&self) -> bool {
        self.tags.is_empty() && self.since.is_none() && self.until.is_none() && self.project.is_none()
    }

    pub(super) fn resolve(&self, context: &Context) -> Result<Filter> {
        let time = |text: &Option<String>, bound| {
            text.as_deref()
                .filter(|text| !text.is_empty())
                .map(|text| when::parse(text, bound, &jiff::ZonedDateTime::now()))
                .transpose()
        };
        limits::TAGS.check(valid::split_tags(&self.tags).count())?;
        Ok(Filter {
            since: time(&self.since, Bound::Since)?,
            until: time(&self.until, Bound::Until)?,
            tags: valid::split_tags(&self.tags).map(str::to_lowercase).collect(),
            scope: match context.project(self.project.as_deref(), Purpose::Reading)? {
                Some(project) if !self.all => Scope::Within(Some(project)),
                _ => Scope::Everything,
            },
        })
    }
}

#[derive(Serialize, Default)]
pub struct Notes {
    notes: Vec<Note>,
    truncated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conflicts: Vec<Id>,
    #[serde(skip)]
    notices: Vec<String>,
    #[serde(skip)]
    kind: Kind,
}

#[derive(Default)]
enum Kind {
    #[default]
    List,
    One,
    Search {
        terms: Vec<String>,
        means: Means,
    },
}

/// Cuts a note so that it is shown in about `longest` bytes, and returns whether that took anything.
fn cut(note: &mut Note, longest: usize) -> bool {
    let size = shown(note).len();
    if size > longest {
        let head = shown(&Note { content: String::new(), raw: None, ..note.clone() }).len();
        // Indented lines are longer when shown, in the same proportion.
        let kept = longest.saturating_sub(head) * note.content.len() / (size - head).max(1);
        (note.kept_id, note.content) = (Some(note.id()), text::clip(&note.content, kept).into_owned());
    }
    size > longest
}

impl Notes {
    /// Keeps the leading notes that fit in `room`. Long ones are cut to `longest` bytes first.
    fn fit(&mut self, room: Room, longest: usize) {
        let Some(bytes) = room.bytes() else { return };
        let (longest, mut first_cut) = (longest.min(bytes.saturating_sub(1)), None);
        let size = |(position, note): (usize, &mut Note)| {
            if cut(note, longest) {
                first_cut.get_or_insert(position);
            }
            shown(note).len().min(longest) + 1
        };
        let count = room.fitting(self.notes.iter_mut().enumerate().map(size));
        let was_cut = first_cut.is_some_and(|position| position < count);
        self.truncated |= count < self.notes.len() || was_cut;
        self.notes.truncate(count);
        self.notices
            .extend(was_cut.then(|| "A note ending in … was cut: `list-notes` with its `id` gives it whole.".into()));
    }

    fn mention_other_projects(&mut self, have_more: bool) {
        self.notices.extend(have_more.then(|| "Other projects have more notes: use `all` to see them.".into()));
    }
}

impl Output for Notes {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        let terms = if let Kind::Search { terms, .. } = &self.kind { &terms[..] } else { &[] };
        self.notes.iter().for_each(|note| view.note(note, terms));
        match self.kind {
            _ if !self.notes.is_empty() => {}
            Kind::Search { means: Means::Words, .. } if view.audience() == Audience::Terminal => {
                view.notice("No notes match these words. To search by meaning too, run: mcp-memory model install");
            }
            Kind::Search { .. } => view.notice("No notes match."),
            _ => view.notice("No notes found."),
        }
        if let Kind::Search { means: Means::WordsBecause(cause), .. } = &self.kind {
            view.notice(&format!(
                "Searched by words alone, because {cause}. To mend that, run: mcp-memory model install"
            ));
        }
        self.notices.iter().for_each(|notice| view.notice(notice));
        if self.notes.iter().any(|note| note.raw.is_some()) {
            view.notice("Some notes are not UTF-8, so their text is garbled here. Open the notes file in an editor and save it as UTF-8.");
        }
        for id in self.conflicts.iter().take(3) {
            view.notice(&format!("Conflict: note {id} has rival versions. `update-note` settles it."));
        }
        Ok(())
    }

    fn is_miss(&self) -> bool {
        self.notes.is_empty() && matches!(self.kind, Kind::Search { .. })
    }

    fn is_exempt_from_budget(&self) -> bool {
        matches!(self.kind, Kind::One)
    }

    fn note_id(&self) -> Option<Id> {
        self.notes.first().filter(|_| matches!(self.kind, Kind::One)).map(Note::id)
    }
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct ListNotes {
    #[arg(long, short = 'n', help = "Only the last this many")]
    limit: Option<NonZeroUsize>,
    /// Skip this many of the newest
    #[arg(long)]
    offset: Option<usize>,
    /// Just this note, whole
    #[arg(long)]
    id: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    filters: Filters,
}

impl Command for ListNotes {
    const HELP: Help = Help {
        path: "note list",
        about: "List the current project's notes and the global ones",
        examples: "note list\nnote list --since 7d --tag build\nnote list --all --json",
    };
    type Output = Notes;

    fn run(self, context: &Context) -> Result<Notes> {
        let filter = self.filters.resolve(context)?;
        let id = self.id.as_deref().filter(|id| !id.is_empty()).map(|id| context.note_to_read(id)).transpose()?;
        let memory = context.memory()?;
        if let Some(id) = id {
            let notes = memory.versions(id)?;
            let conflicts = Vec::from_iter((notes.len() > 1).then_some(id));
            return Ok(Notes { kind: Kind::One, total: Some(notes.len()), conflicts, notes, ..Notes::default() });
        }
        let offset = self.offset.unwrap_or(0);
        let listing = memory.list(&filter, Page { offset, most: most_shown(self.limit, usize::MAX, context) })?;
        let total = listing.total;
        let mut listed =
            Notes { notes: listing.notes, total: Some(total), conflicts: listing.conflicts, ..Notes::default() };
        // The newest are the ones to keep.
        listed.notes.reverse();
        listed.fit(context.room(), usize::MAX);
        listed.notes.reverse();
        let count = listed.notes.len();
        if count < total.saturating_sub(offset) {
            listed.truncated = true;
            let next = offset + count;
            listed
                .notices
                .push(format!("{count} of {total} notes. For earlier ones use `offset` {next}, or `search-notes`."));
        }
        listed.notices.extend((offset >= total && total > 0).then(|| format!("`offset` skips all {total} of them.")));
        listed.mention_other_projects(listing.has_more_elsewhere);
        Ok(listed)
    }
}

impl Tool for ListNotes {
    const TOOL: ToolHelp = ToolHelp {
        name: "list-notes",
        description: "Show the latest notes that fit, oldest first, from the current project plus global ones. For a topic, use search-notes.",
        groups: &[Group::Notes],
        effect: Effect::Reads,
    };
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct SearchNotes {
    /// Words or a question, in any language
    #[arg(allow_hyphen_values = true)]
    query: String,
    #[arg(hide = true)]
    #[serde(skip)]
    more_words: Vec<String>,
    #[arg(long, short = 'n', help = "The most results [default: 10]")]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    #[serde(flatten)]
    filters: Filters,
}

impl Command for SearchNotes {
    const HELP: Help = Help {
        path: "note search",
        about: "Search notes, best match first",
        examples: "note search \"how do we deploy?\"\nnote search 部署 --all --since 2026-09-01",
    };
    type Output = Notes;

    fn run(self, context: &Context) -> Result<Notes> {
        let query = self.more_words.iter().fold(self.query, |query, word| query + " " + word);
        limits::QUERY.check(query.chars().count())?;
        if query.trim().is_empty() {
            return Err(Error::usage("query", "it is empty", "Give some words, or use `list-notes`."));
        }
        let limit = most_shown(self.limit, DEFAULT_RESULTS, context);
        let found = context.memory()?.search(&query, &self.filters.resolve(context)?, limit)?;
        let (ranking, count) = (found.ranking, found.notes.len());
        let kind = Kind::Search { terms: ranking.terms, means: found.means };
        let mut notes = Notes {
            notes: found.notes,
            truncated: ranking.has_more,
            conflicts: found.conflicts,
            kind,
            ..Notes::default()
        };
        // One long note must not push the other results out.
        notes.fit(context.room(), context.room().bytes().map_or(0, |room| (room / count.clamp(1, 3)).max(400)));
        if notes.notes.len() < count {
            notes.notices.push("More matches did not fit. Narrow the query or add a filter.".into());
        } else if ranking.has_more {
            notes.notices.push("More notes match: raise `limit` to see them.".into());
        }
        notes.mention_other_projects(ranking.has_more_elsewhere);
        Ok(notes)
    }
}

impl Tool for SearchNotes {
    const TOOL: ToolHelp = ToolHelp {
        name: "search-notes",
        description: "Recall saved decisions, conventions and fixes, best match first. Use before starting a task or asking what the \
            user may have said before. Covers the current project plus global notes. Default limit 10.",
        groups: &[Group::Notes],
        effect: Effect::Reads,
    };
}
