//! Where `HEAD` points in a repository that keeps its references in reftables.

use super::read;
use std::{fs::File, path::Path};

/// `HEAD` sorts before `refs/`, so it is near the beginning.
const BEGINNING: usize = 16 << 10;

#[derive(Debug, PartialEq, Eq)]
enum Head {
    Symbolic(String),
    Detached,
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// As in git's pack files, each further byte adds one.
    fn varint(&mut self) -> Option<usize> {
        let mut value = 0usize;
        loop {
            let byte = self.take(1)?[0];
            value = value.checked_mul(128)? | usize::from(byte & 127);
            if byte < 128 {
                return Some(value);
            }
            value = value.checked_add(1)?;
        }
    }

    /// Reads the headers of the file and of its first block, and returns the length of an object's id.
    fn headers(&mut self) -> Option<usize> {
        let id_length = match self.take(24)?.strip_prefix(b"REFT")?[0] {
            1 => 20,
            _ if self.take(4)? == b"s256" => 32,
            _ => 20,
        };
        (self.take(4)?[0] == b'r').then_some(id_length)
    }
}

/// Nothing if the table says nothing about it.
fn head_in(table: &[u8]) -> Option<Head> {
    let (mut reader, mut name) = (Reader(table), Vec::new());
    let id_length = reader.headers()?;
    loop {
        let (shared, suffix_and_kind) = (reader.varint()?, reader.varint()?);
        name.truncate(shared);
        name.extend(reader.take(suffix_and_kind >> 3)?);
        let _update_index = reader.varint()?;
        let value = match suffix_and_kind & 7 {
            ids @ 0..=2 => reader.take(ids * id_length).map(|_| Head::Detached)?,
            _ => {
                Head::Symbolic(String::from_utf8_lossy(reader.varint().and_then(|length| reader.take(length))?).into())
            }
        };
        if name.is_empty() || name[..] >= b"HEAD"[..] {
            return (name == b"HEAD").then_some(value);
        }
    }
}

/// The reference that `HEAD` names, such as `refs/heads/main`.
pub fn head(git_dir: &Path) -> Option<String> {
    let folder = git_dir.join("reftable");
    let head_of = |name: &str| {
        let path = Some(folder.join(Path::new(name).file_name()?)).filter(|path| path.is_file())?;
        head_in(&crate::disk::read_range(&File::open(path).ok()?, 0, BEGINNING).ok()?)
    };
    // The newest table is the last.
    match read(&folder.join("tables.list"))?.lines().rev().find_map(head_of)? {
        Head::Symbolic(target) => Some(target),
        Head::Detached => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Head, head_in};
    use proptest::prelude::*;

    fn table(records: &[u8]) -> Vec<u8> {
        [&b"REFT\x01"[..], &[0; 19], b"r\0\0\0", records].concat()
    }

    #[test]
    fn head_is_found_after_other_references() {
        let records = [&b"\0\x51AUTO_MERGE\0"[..], &[7; 20], b"\0\x23HEAD\0\x0crefs/heads/x"].concat();
        assert_eq!(head_in(&table(&records)), Some(Head::Symbolic("refs/heads/x".into())));
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn other_bytes_name_no_head(records in prop::collection::vec(any::<u8>(), 0..60)) {
            prop_assert_eq!(head_in(&table(&records)), None);
        }
    }
}
