use super::*;
use proptest::prelude::*;

const AWKWARD: &str = r"([\\n\[\]#=,% \t\r\n好]|\[2026-01-01T00:00:00Z\] |\PC){1,20}";

fn parsed(text: &str) -> Vec<(bool, String)> {
    entries(text.as_bytes(), true).map(|entry| (entry.note.stamp.is_some(), entry.note.content)).collect()
}

#[test]
fn unstamped_lines_continue_only_a_bare_timed_note() {
    let text = "# title\n\n[2026-01-01T00:00:00Z] a\r\n\r\n  b\\n\n\n[2026-01-01 08:00:00+08:00 pinned] c\nd\n\
                [2026-01-02T00:00:00Z] e\n[2026-0\n[-] f\n# g";
    let expected = [(true, "a\n\n  b\\n"), (true, "c"), (false, "d"), (true, "e"), (false, "f"), (false, "# g")];
    assert_eq!(parsed(text), expected.map(|(timed, content)| (timed, content.to_owned())));
}

#[test]
fn a_torn_line_is_no_note_and_no_part_of_one() {
    for torn in ["[", "\0\0\0", "[2026-01-0\0\0", "[2026-01-01T00:00:00.1Z project=client"] {
        for after in ["", "\n[-] b\n"] {
            let text = format!("[2026-01-01T00:00:00Z] a\n{torn}{after}");
            assert_eq!(parsed(&text), parsed(&text.replace(&format!("a\n{torn}"), "a")), "{text:?}");
            assert_eq!(torn_lines(text.as_bytes()).collect::<Vec<_>>(), [25], "{text:?}");
        }
    }
}

#[test]
fn a_bracket_in_an_older_servers_note_is_text() {
    assert_eq!(parsed("[2026-01-01T00:00:00Z] ports\n[\n  80\n]\n"), [(true, "ports\n[\n  80\n]".to_owned())]);
    assert_eq!(parsed("[1 of 3 done\n"), [(false, "[1 of 3 done".to_owned())]);
}

#[test]
fn a_deletion_mark_survives_its_line() {
    let line = b"[- id=aaaaaaaaaaaa replaces=0000000a deleted text=0000000b] (deleted)";
    let mark = entries(line, true).next().unwrap().note;
    assert_eq!((mark.deletion, mark.line()), (Some(Deletion { text_key: Some(11) }), line.to_vec()));
}

#[test]
fn an_event_survives_its_line() {
    let note = Note { content: "a".into(), unknown: vec!["future=1".into()], ..Note::default() };
    let past = Past { event: Event::Renamed, at: Some(Stamp::now()), by: Some("ci bot".into()), note };
    assert_eq!(Past::from_line(entries(&past.clone().into_line().line(), true).next().unwrap().note), past);
}

#[test]
fn ids_never_change() {
    let entry = entries("[2026-09-04T08:30:46.234Z project=shop] 决定用 pnpm".as_bytes(), true).next().unwrap();
    assert_eq!((entry.note.id().to_string().as_str(), entry.note.version()), ("3vdeh6jy0aa5", 2_374_922_692));
}

proptest! {
    #![proptest_config(crate::seeded())]
    #[test]
    fn any_note_survives_its_line_and_its_json(content in AWKWARD, project in proptest::option::of(AWKWARD), tags in prop::collection::vec(AWKWARD, 0..3), pinned: bool) {
        let note = Note { stamp: Stamp::parse("2026-01-01T08:00:00+08:00"), content: content.trim().into(), project, tags, pinned, ..Note::default() };
        let line = note.line();
        prop_assert!(!line.contains(&b'\n'));
        prop_assert_eq!(entries(&line, true).map(|entry| entry.note).collect::<Vec<_>>(), [note.clone()]);
        let record: Record = serde_json::from_str(&serde_json::to_string(&note).unwrap()).unwrap();
        prop_assert_eq!(Note::try_from(record).unwrap(), note);
    }

    #[test]
    fn a_record_parses_the_same_by_itself(text in r"((\[2026-01-01T00:00:00Z( pinned)?\] a|\[|\[-|\[12|\[1 x|\[2026-0|\x00|b|)\n){0,8}") {
        let all: Vec<_> = entries(text.as_bytes(), false).collect();
        for (at, entry) in all.iter().enumerate() {
            let end = all.get(at + 1).map_or(text.len(), |next| next.span.start);
            prop_assert_eq!(&first_record(&text.as_bytes()[entry.span.start..end]).unwrap().note, &entry.note);
        }
    }

    #[test]
    fn any_bytes_parse_and_keep_their_ids_when_written_again(bytes in prop::string::bytes_regex(r"(?-u:\[2026-01-01T00:00:00Z( pinned| x=1| multiline)?\] |\[-|\n|\r\n|\\|\xff|.){0,30}").unwrap()) {
        for entry in entries(&bytes, true) {
            let again: Vec<_> = entries(&entry.note.line(), true).map(|entry| entry.note).collect();
            prop_assert_eq!(again, [entry.note]);
        }
    }
}
