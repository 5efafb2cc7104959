//! Which versions of a note stand. Nothing here touches a file or a clock.
//!
//! A store is a set of records, and merging two stores is their union. Each record names the versions that it
//! supersedes, so what stands depends on the set alone: not on the order of merges, and not on how often they ran.

mod history;

pub use history::{last_retired, retired};

use crate::format::{Deletion, Id, Note, Stamp};
use foldhash::HashSet;

/// How many superseded versions a record names. A copy that is further behind than this shows as a conflict.
const MOST_PREDECESSORS: usize = 256;
/// Format 1 named no more than this many.
const FORMAT_1_PREDECESSORS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Several current versions of one note are a conflict.
    Current,
    /// By a later version, by a deletion, or by an equal record before it.
    Superseded,
    /// The record is the mark of a deletion.
    Deletion,
}

/// The standing of each of one note's records.
pub fn standings<'a>(records: impl IntoIterator<Item = &'a Note> + Clone) -> Vec<Standing> {
    let all = || records.clone().into_iter();
    let mut superseded: HashSet<u32> = all().flat_map(|record| record.replaces.iter().copied()).collect();
    // A list that is full may have dropped the first version, which is the one with no id of its own.
    let is_first_forgotten = all().any(|record| record.replaces.len() >= FORMAT_1_PREDECESSORS);
    let standing = |record: &Note| {
        if !superseded.insert(record.version()) || is_first_forgotten && record.kept_id.is_none() {
            Standing::Superseded
        } else if record.deletion.is_some() {
            Standing::Deletion
        } else {
            Standing::Current
        }
    };
    all().map(standing).collect()
}

/// The current ones of one note's records.
pub fn current(records: &[Note]) -> Vec<Note> {
    let standing = records.iter().zip(standings(records));
    standing.filter(|(_, standing)| *standing == Standing::Current).map(|(record, _)| record.clone()).collect()
}

/// Makes `note` the version that follows all of `predecessors`, of which the latest come first.
pub fn successor(note: Note, id: Id, predecessors: &[Note]) -> Note {
    let inherited = predecessors.iter().flat_map(|predecessor| predecessor.replaces.iter().copied());
    let mut named = HashSet::default();
    let versions = predecessors.iter().map(Note::version).chain(inherited).filter(|&version| named.insert(version));
    Note { kept_id: Some(id), replaces: versions.take(MOST_PREDECESSORS).collect(), ..note }
}

/// The record that deletes `predecessors`. A version that it has not seen survives it.
pub fn deletion_mark(id: Id, predecessors: &[Note], at: Option<Stamp>, by: Option<String>) -> Note {
    let mark = Note { stamp: at, author: by, ..Deletion::default().into_note() };
    successor(mark, id, predecessors)
}

#[cfg(test)]
mod tests {
    use super::{Standing::*, *};
    use proptest::prelude::*;

    fn first() -> Note {
        Note { content: "first".into(), ..Note::default() }
    }

    fn after(predecessors: &[Note], text: &str) -> Note {
        successor(Note { content: text.into(), ..Note::default() }, first().id(), predecessors)
    }

    fn mark(predecessors: &[Note]) -> Note {
        deletion_mark(first().id(), predecessors, None, None)
    }

    #[test]
    fn a_later_version_supersedes_an_earlier_one() {
        assert_eq!(standings(&[first(), after(&[first()], "second")]), [Superseded, Current]);
    }

    #[test]
    fn a_record_that_is_there_twice_counts_once() {
        assert_eq!(standings(&[first(), first()]), [Current, Superseded]);
    }

    #[test]
    fn rival_updates_both_stand() {
        assert_eq!(standings(&[after(&[first()], "a"), after(&[first()], "b")]), [Current, Current]);
    }

    #[test]
    fn a_deletion_hides_what_it_has_seen() {
        assert_eq!(standings(&[first(), mark(&[first()])]), [Superseded, Deletion]);
    }

    #[test]
    fn an_update_survives_a_deletion_that_has_not_seen_it() {
        assert_eq!(standings(&[mark(&[first()]), after(&[first()], "second")]), [Deletion, Current]);
    }

    #[test]
    fn a_version_far_behind_is_still_superseded() {
        let second = after(&[first()], "second");
        let latest = (0..200).fold(second.clone(), |latest, count| after(&[latest], &count.to_string()));
        assert_eq!(standings(&[first(), second, latest]), [Superseded, Superseded, Current]);
    }

    #[test]
    fn a_full_list_of_format_1_supersedes_the_first_version() {
        let latest = Note { replaces: (0..8).collect(), ..after(&[], "tenth") };
        assert_eq!(standings(&[first(), latest]), [Superseded, Current]);
    }

    /// Each record follows an earlier one, as an update or as a deletion.
    fn family() -> impl Strategy<Value = Vec<Note>> {
        prop::collection::vec((any::<prop::sample::Index>(), any::<bool>()), 0..8).prop_map(|steps| {
            let mut records = vec![first()];
            for (parent, deletes) in steps {
                let parent = [parent.get(&records).clone()];
                records.push(if deletes { mark(&parent) } else { after(&parent, &records.len().to_string()) });
            }
            records
        })
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn order_and_repetition_change_nothing(
            (records, shuffled) in family().prop_flat_map(|all| (Just(all.clone()), Just([all.clone(), all].concat()).prop_shuffle()))
        ) {
            let versions = |records: &[Note]| {
                let mut versions: Vec<_> = current(records).iter().map(Note::version).collect();
                versions.sort_unstable();
                versions
            };
            prop_assert_eq!(versions(&records), versions(&shuffled));
        }
    }
}
