//! From the events that a history recorded to the versions that can be restored.

use crate::format::{Event, Id, Note, Past};
use std::collections::HashMap;

/// How far apart the two sides of a renaming can be in a format 1 history, where a conflict puts rivals between them.
const RENAMING_REACH: usize = 8;

/// One note's versions, as they are met from the newest back.
struct Lineage {
    current: Vec<Note>,
    later: Vec<Note>,
    /// Each earlier name of its project, to the present one.
    renamed: HashMap<Option<String>, Option<String>>,
}

impl Lineage {
    /// The version that `past` became when its project was renamed, if that is what happened to it.
    fn renamed_into(&self, past: &Past) -> Option<&Note> {
        let follows = |later: &&Note| later.replaces.first() == Some(&past.note.version());
        let later = self.later.iter().rev().take(RENAMING_REACH).chain(&self.current).find(follows)?;
        // Format 1 recorded a renaming as a replacement, which alone keeps the time of the last update.
        let looks_renamed = later.project != past.note.project && later.updated == past.note.updated;
        (past.event == Event::Renamed || looks_renamed).then_some(later)
    }

    /// `past` under its project's present name, if a change retired it. A failed change did not, nor did a renaming.
    fn retired(&mut self, mut past: Past) -> Option<Past> {
        let new_name = self.renamed_into(&past).map(|later| later.project.clone());
        self.later.push(past.note.clone());
        if let Some(name) = new_name {
            let present = self.renamed.get(&name).cloned().unwrap_or(name);
            self.renamed.insert(past.note.project, present);
            return None;
        }
        if let Some(present) = self.renamed.get(&past.note.project) {
            past.note = Note { kept_id: Some(past.note.id()), project: present.clone(), ..past.note };
        }
        (past.event != Event::Renamed && !self.current.contains(&past.note)).then_some(past)
    }
}

/// The `events` that retired a version, oldest first. `current` gives the versions of a note that stand.
pub fn retired(events: Vec<Past>, current: impl Fn(Id) -> Vec<Note>) -> Vec<Past> {
    let mut lineages = HashMap::<Id, Lineage>::new();
    let mut retired = Vec::new();
    for past in events.into_iter().rev() {
        let begin = |&id: &Id| Lineage { current: current(id), later: Vec::new(), renamed: HashMap::new() };
        retired.extend(lineages.entry(past.note.id()).or_insert_with_key(begin).retired(past));
    }
    retired.reverse();
    retired
}

/// What the latest of one note's changes retired: one version, or the rivals of a conflict.
pub fn last_retired(past: &[Past]) -> Vec<Past> {
    let Some(last) = past.last() else { return Vec::new() };
    let latest: Vec<_> = past.iter().filter(|one| one.at == last.at && one.event == last.event).collect();
    // Two changes can fall in one millisecond.
    let is_superseded = |note: &Note| latest.iter().any(|other| other.note.replaces.contains(&note.version()));
    latest.iter().filter(|one| !is_superseded(&one.note)).map(|&one| one.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{format::Stamp, versions::successor};

    fn first() -> Note {
        Note { content: "first".into(), project: Some("old".into()), ..Note::default() }
    }

    fn updated(note: &Note, text: &str) -> Note {
        let changed = Note { content: text.into(), updated: Stamp::parse("2026-01-01T00:00:00Z"), ..note.clone() };
        successor(changed, note.id(), std::slice::from_ref(note))
    }

    fn moved(note: &Note) -> Note {
        successor(Note { project: Some("new".into()), ..note.clone() }, note.id(), std::slice::from_ref(note))
    }

    fn past(event: Event, note: Note) -> Past {
        Past { event, at: None, by: None, note }
    }

    #[test]
    fn a_change_that_failed_retired_nothing() {
        assert!(retired(vec![past(Event::Replaced, first())], |_| vec![first()]).is_empty());
    }

    #[test]
    fn earlier_versions_follow_a_renaming_in_either_format() {
        let second = updated(&first(), "second");
        for renaming in [Event::Renamed, Event::Replaced] {
            let events = vec![past(Event::Replaced, first()), past(renaming, second.clone())];
            let expected = Note { kept_id: Some(first().id()), project: Some("new".into()), ..first() };
            assert_eq!(retired(events, |_| vec![moved(&second)]), [past(Event::Replaced, expected)]);
        }
    }

    #[test]
    fn rivals_are_retired_together() {
        let rivals = ["a", "b"].map(|text| past(Event::Deleted, updated(&first(), text)));
        assert_eq!(last_retired(&[&[past(Event::Replaced, first())], &rivals[..]].concat()), rivals);
    }

    #[test]
    fn of_two_changes_in_one_millisecond_the_later_counts() {
        let second = past(Event::Replaced, updated(&first(), "second"));
        assert_eq!(last_retired(&[past(Event::Replaced, first()), second.clone()]), [second]);
    }
}
