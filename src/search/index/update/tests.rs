use super::*;
use crate::storage::Text;
use proptest::prelude::*;

/// All that an index says about its records.
fn answers(index: &Index, text: &Text) -> String {
    let docs: Vec<_> = (0..index.size()).collect();
    let records = index.records(text, &docs).unwrap();
    let about =
        |&doc: &Doc| (records[doc].id(), index.span(doc).start, index.is_hidden(doc), index.with_id(records[doc].id()));
    let with_term = |term| {
        let mut docs: Vec<_> = index.docs_with(term).collect();
        docs.sort_unstable();
        (docs, index.frequency(term).unwrap_or(0))
    };
    let all = (index.total_length(), index.projects(), index.conflicts(), index.deletion_marks());
    format!("{:?} {:?} {all:?}", docs.iter().map(about).collect::<Vec<_>>(), ["cat", "dog"].map(with_term))
}

const LINES: [&str; 9] = [
    "[2026-01-01T00:00:00Z] cat N\n",
    "[2026-01-01T00:00:00Z project=pN] dog N\n",
    "[2026-01-01T00:00:00Z id=aaaaaaaaaaaa] cat dog N\n",
    "[2026-01-01T00:00:00Z] twice\n",
    "[2026-01-01T00:00:00Z id=bbbbbbbbbbbb deleted] (deleted)\n",
    "[-] dog N\n",
    "loose cat N\n",
    "\n",
    "",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..crate::seeded() })]
    #[test]
    fn an_index_that_follows_edits_answers_as_a_fresh_one(seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let line = |random: &mut fastrand::Rng| {
            LINES[random.usize(..LINES.len())].replace('N', &format!("{}{}", random.u32(..), "-".repeat(600)))
        };
        let mut text = Text(format!("# title\n{}", (0..60).map(|_| line(&mut random)).collect::<String>()).into());
        let mut index = Index::of_text(&text);
        for _ in 0..6 {
            let doc = random.usize(..=index.size());
            let old = if doc < index.size() { index.span(doc) } else { text.length()..text.length() };
            let new = line(&mut random);
            text.0.splice(old.start as usize..old.end as usize, new.bytes());
            let edits = match random.u8(..4) {
                0 => text.changes_since(&index.mark()).unwrap(),
                _ => vec![Edit { old, length: new.len() as u64 }],
            };
            index = index.after(&edits, &text, Effort::Full).unwrap().unwrap();
            prop_assert_eq!(answers(&index, &text), answers(&Index::of_text(&text), &text));
        }
    }
}

#[test]
fn an_edit_to_a_large_text_takes_a_brief_effort() {
    let mut text =
        Text((0..5000).map(|n| format!("[2026-01-01T00:00:00Z] note number {n}\n")).collect::<String>().into());
    let index = Index::of_text(&text);
    let old = index.span(2500);
    text.0.drain(old.start as usize..old.end as usize);
    let after = index.after(&[Edit { old, length: 0 }], &text, Effort::Brief).unwrap().unwrap();
    assert_eq!((after.size(), after.layers.len()), (4999, 1));
}
