//! Editing the whole file by hand, with the same care as any other change.

use super::{
    Store, change,
    history::{self, Event},
    valid,
};
use crate::{
    error::{Error, Result, retry_races},
    format::{self, Note},
    search::Source,
    text,
};
use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

impl Store {
    /// The file as UTF-8, even if it is in the middle of a merge.
    pub fn text(&self) -> Result<Vec<u8>> {
        retry_races(|| Ok(Source::open(&self.path)?.read_all()?.into_owned()))
    }

    /// Puts `edited` in the place of `original`. Notes saved meanwhile stay, and those that go reach the history.
    pub fn replace_text(&self, original: &[u8], edited: &[u8], allow_secret: bool) -> Result<()> {
        // Invalid bytes that were in the file may stay; an editor's BOM says that it has converted them.
        let edited: Cow<[u8]> = if encoding_rs::Encoding::for_bom(edited).is_some() {
            text::decode(edited)?.into_owned().into_bytes().into()
        } else {
            edited.into()
        };
        if edited == original {
            return Ok(());
        }
        let notes = |bytes| format::entries(bytes, true).map(|entry| entry.note).collect::<Vec<_>>();
        let lines = |notes: &[Note]| notes.iter().map(Note::line).collect::<HashSet<_>>();
        let (mut gone, new) = (notes(original), notes(&edited));
        let (old_lines, new_lines) = (lines(&gone), lines(&new));
        gone.retain(|note| !new_lines.contains(&note.line()));
        let mut added = new.iter().filter(|note| !note.content.is_empty() && !old_lines.contains(&note.line()));
        added.try_for_each(|note| valid::check_content(&note.content, allow_secret))?;

        // A changed line gets a new id. Its old text follows it, so that history and purge find both.
        let (mut replaced, mut deleted) = (Vec::new(), Vec::new());
        let mut successors = HashMap::<_, Vec<_>>::new();
        new.iter().filter(|note| !old_lines.contains(&note.line())).for_each(|note| {
            successors.entry(note.stamp.as_ref().map(|stamp| &stamp.text)).or_default().push(note.id())
        });
        for note in gone {
            match note.stamp.as_ref().and_then(|stamp| successors.get(&Some(&stamp.text))).map(Vec::as_slice) {
                Some(&[id]) => replaced.push(Note { kept_id: Some(id), ..note }),
                _ => deleted.push(note),
            }
        }

        let (_lock, real) = self.lock()?;
        retry_races(|| {
            let source = Source::open(&self.path)?;
            source.check_merged(&edited)?;
            let now = source.read_all()?;
            let Some(appended) = now.strip_prefix(original) else {
                return Err(Error::new(
                    "somebody else changed the notes meanwhile",
                    "Nothing was changed. Edit again.",
                ));
            };
            let joint: &[u8] = if edited.is_empty() || edited.ends_with(b"\n") { b"" } else { b"\n" };
            let replace = || change::replace_file(&source, &real, &[&edited, joint, appended]);
            history::record(&real, &deleted, Event::Deleted, || {
                history::record(&real, &replaced, Event::Replaced, replace)
            })
        })
    }
}
