//! Which calls may run side by side, such that each still sees the changes sent before it and none sent after.

/// With more calls than this running, calls on files wait.
const MOST_AT_ONCE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Work {
    ReadNotes,
    ChangeNotes,
    ReadFiles,
    ChangeFiles,
}

impl Work {
    fn is_on_notes(self) -> bool {
        matches!(self, Self::ReadNotes | Self::ChangeNotes)
    }

    fn waits_for(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::ReadNotes | Self::ChangeNotes, _) => earlier.is_on_notes(),
            (_, Self::ReadNotes) | (Self::ReadFiles, Self::ReadFiles) => false,
            // The file tools can read a notes file, but never write one.
            _ => true,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// It does not know its workspace yet.
    Held,
    Waiting,
    Running,
}

/// The position of the first call that may start, among unfinished `calls` in the order of their arrival.
pub fn next(calls: impl Iterator<Item = (Work, Stage)> + Clone) -> Option<usize> {
    let is_busy = calls.clone().filter(|&(_, stage)| stage == Stage::Running).count() >= MOST_AT_ONCE;
    let mut earlier = Vec::new();
    for (position, (work, stage)) in calls.enumerate() {
        let is_free = !earlier.iter().any(|&earlier| work.waits_for(earlier));
        if stage == Stage::Waiting && is_free && (work.is_on_notes() || !is_busy) {
            return Some(position);
        }
        if !earlier.contains(&work) {
            earlier.push(work);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{Stage::*, Work::*, *};

    #[test]
    fn a_note_passes_a_search_of_files_and_the_write_behind_it() {
        assert_eq!(next([(ReadFiles, Running), (ChangeFiles, Waiting), (ChangeNotes, Waiting)].into_iter()), Some(2));
    }

    #[test]
    fn a_read_waits_for_the_changes_before_it() {
        for (change, read) in [(ChangeNotes, ReadNotes), (ChangeNotes, ReadFiles), (ChangeFiles, ReadFiles)] {
            assert_eq!(next([(change, Running), (read, Waiting)].into_iter()), None, "{change:?} {read:?}");
        }
    }

    #[test]
    fn files_are_read_side_by_side_up_to_a_limit() {
        let calls = |running| std::iter::repeat_n((ReadFiles, Running), running).chain([(ReadFiles, Waiting)]);
        assert_eq!((next(calls(1)), next(calls(MOST_AT_ONCE))), (Some(1), None));
    }

    #[test]
    fn a_held_call_keeps_its_place() {
        assert_eq!(next([(ChangeNotes, Held), (ReadNotes, Waiting)].into_iter()), None);
    }
}
