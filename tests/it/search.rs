//! Search by words, and the index behind it.

use crate::support::*;

#[test]
fn words_are_found_as_people_type_them() {
    let cases: &[(&str, &[&str])] = &[
        ("明天部署数据库", &["部署", "库", "数据库什么时候部署？", "database"]),
        (
            "Retried requests are throttled",
            &["retry request", "why is the weird request throttled?", "throt", "throttlde", "RETRIES"],
        ),
        ("Le café est fermé", &["cafe", "ＣＡＦＥ"]),
        ("東京でテストを実行", &["テスト", "ﾃｽﾄ"]),
        ("서버를 재시작", &["서버"]),
        ("用Redis做缓存", &["redis"]),
        ("See getUserName in src/auth/session.ts", &["get_user_name", "user-name", "session.ts", "src/auth"]),
        ("Pinned to v18.2.0 after ERR_OSSL_EVP", &["18.2.0", "18.2", "err_ossl_evp"]),
        ("The agent is in C# on .NET", &["c#", ".net"]),
        ("The engine is in C++", &["C++"]),
        ("To be or not to be", &["to be"]),
    ];
    let world = World::new();
    cases.iter().for_each(|(note, _)| drop(world.add(&[note])));
    for (note, queries) in cases {
        queries
            .iter()
            .for_each(|query| assert_eq!(world.found(query).first().map(String::as_str), Some(*note), "{query}"));
    }
    assert_eq!(world.found("c#").len(), 1, "context lifts matches, and adds none");
    assert!(world.found("全部").is_empty());
    for odd in ["\"(a OR* NEAR/3 ^~:{[", "--max-old", "\\", "😀"] {
        assert!(world.json(&["note", "search", odd])["notes"].is_array());
    }
}

#[test]
fn runs_and_dates_break_ties() {
    let world = World::with_notes(
        "[2026-03-05T10:00:00Z] billing outage\n[2026-03-05T10:05:00Z] the cause was a\n[2026-05-01T10:00:00Z] the cause was b\n\
         [2026-06-01T10:00:00Z] billing outage\n[2026-06-01T10:00:00Z] the cause was c\n",
    );
    let first_cause = |query| world.found(query).into_iter().find(|note| note.contains("cause")).unwrap();
    assert_eq!(first_cause("cause of the billing outage"), "the cause was a");
    assert_eq!(first_cause("cause on 1 May 2026"), "the cause was b");
}

#[test]
fn a_running_server_follows_every_change_to_the_file_and_the_index() {
    for filler in [3, 30_000] {
        let original = format!("[2026-01-01T00:00:00Z] apple\n{}", many_notes(filler));
        let world = World::with_notes(&original);
        let mut client = world.serve(&[]);
        let mut finds = |word: &str| {
            let found = client.ok("search-notes", json!({"query": word})).contains(word);
            assert_eq!(found, !world.found(word).is_empty(), "{word}");
            found
        };
        assert!(finds("apple"));
        let modified = fs::metadata(world.notes()).unwrap().modified().unwrap();
        fs::write(world.notes(), original.replace("apple", "lemon")).unwrap();
        if cfg!(unix) {
            fs::File::options().write(true).open(world.notes()).unwrap().set_modified(modified).unwrap();
        }
        assert!(finds("lemon") && !finds("apple"), "an edit of the same size and time");
        world.add(&["mango"]);
        assert!(finds("mango"));
        fs::write(world.notes(), world.notes_text() + "papaya\n").unwrap();
        assert!(finds("papaya") && world.found("papaya") == ["mango\npapaya"]);
        for damage in [
            |bytes: &mut Vec<u8>| bytes.iter_mut().skip(200).step_by(97).for_each(|byte| *byte ^= 1),
            |bytes: &mut Vec<u8>| bytes.truncate(9),
        ] {
            for path in files_below(&world.home)
                .iter()
                .filter(|path| path.to_string_lossy().contains("index") && !path.ends_with("lock"))
            {
                let Ok(mut bytes) = fs::read(path) else { continue };
                damage(&mut bytes);
                let _ = fs::write(path, bytes);
            }
            assert!(finds("lemon") && finds("number2"));
        }
        fs::remove_file(world.notes()).unwrap();
        assert!(!finds("lemon"));
    }
}

#[test]
fn search_works_where_no_index_can_be_written() {
    let world = World::with_notes(many_notes(5000));
    fs::write(world.home.join(".mcp-memory/index"), "in the way").unwrap();
    has(&world.found("number4321")[0], "number4321");
}

#[test]
fn an_index_grown_by_saves_ranks_as_a_fresh_one() {
    let world = World::with_notes(many_notes(3000));
    let (mut client, mut random) = (world.serve(&[]), fastrand::Rng::with_seed(1));
    client.ok("list-notes", json!({}));
    for n in 0..400 {
        client.ok(
            "save-note",
            json!({"content": format!("note{n} topic{} {}", random.u8(..97), "word ".repeat(random.usize(..40)))}),
        );
    }
    let fresh = World::with_notes(world.notes_text());
    for query in ["topic5 word", "note399", "number7 topic8"] {
        assert_eq!(
            client.ok("search-notes", json!({"query": query})),
            fresh.serve(&[]).ok("search-notes", json!({"query": query}))
        );
        assert_eq!(world.found(query), fresh.found(query));
    }
}

#[test]
fn an_index_changed_by_updates_and_deletes_ranks_as_a_fresh_one() {
    let world = World::with_notes(many_notes(3000));
    let (mut client, mut random, mut ids) = (world.serve(&[]), fastrand::Rng::with_seed(2), world.ids());
    for n in 0..90 {
        let id = ids.swap_remove(random.usize(..ids.len()));
        match n % 10 {
            0 => world.ok(&["note", "update", &id, "changed at the terminal"]),
            1..5 => client.ok("delete-note", json!({"id": id})),
            _ => client.ok("update-note", json!({"id": id, "content": format!("changed number{n} filler")})),
        };
    }
    let fresh = World::with_notes(world.notes_text());
    for query in ["changed filler", "number77", "terminal"] {
        let arguments = json!({"query": query});
        assert_eq!(client.ok("search-notes", arguments.clone()), fresh.serve(&[]).ok("search-notes", arguments));
        assert_eq!(world.found(query), fresh.found(query));
    }
}

#[test]
fn a_search_says_when_a_damaged_model_left_it_with_words() {
    let world = World::with_notes("[-] apple\n");
    put(&world.home.join(".mcp-memory/model.json"), "{");
    let answer = world.serve(&[]).ok("search-notes", json!({"query": "fruit"}));
    ["by words alone", "model.json"].iter().for_each(|part| has(&answer, part));
}
