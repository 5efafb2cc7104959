//! Saving and listing, and the notes file as people and older servers leave it.

use crate::support::*;

#[test]
fn a_person_and_a_model_share_one_plain_file() {
    let world = World::new();
    world.add(&["决定用 pnpm 代替 npm"]);
    let mut client = world.serve(&[]);
    has(client.ok("list-notes", json!({})), "决定用 pnpm 代替 npm");
    let saved = client.ok("save-note", json!({"content": "a\r\nb\\n", "tags": ["x y", "X Y"]}));
    has(saved, " tags=x%20y] a\n    b\\n");
    assert_eq!(world.listed(&[]), ["决定用 pnpm 代替 npm", "a\nb\\n"]);
    let file = regex_lite::Regex::new(r"\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z")
        .unwrap()
        .replace_all(&world.notes_text(), "T")
        .into_owned();
    assert_eq!(file, "[T] 决定用 pnpm 代替 npm\n[T tags=x%20y multiline] a\\nb\\\\n\n");
}

#[test]
fn a_file_opens_the_same_however_it_was_saved() {
    let clean = "[2026-01-01T00:00:00Z] 第一\nsecond line\n[2026-01-02T00:00:00Z pinned] two\n";
    let expected = World::with_notes(clean).json(&["note", "list"]);
    let crlf = clean.replace('\n', "\r\n");
    for bytes in [
        format!("\u{feff}{clean}").into(),
        utf16(&crlf),
        crlf.into(),
        clean.replace('\n', "\r").into(),
        format!("# My notes\n\n{clean}\n\n").into(),
        clean.trim().into(),
    ] {
        let world = World::with_notes(&bytes);
        assert_eq!(world.json(&["note", "list"]), expected);
        let id = world.add(&["第三"]);
        world.ok(&["note", "update", &id, "第四"]);
        assert_eq!(world.listed(&[]), ["第一\nsecond line", "two", "第四"]);
        assert!(fs::read(world.notes()).unwrap().starts_with(&bytes));
    }
}

#[test]
fn half_a_line_and_invalid_bytes_are_kept() {
    let world = World::with_notes(b"[2026-01-01T00:00:00Z] \xc4\xe3\xba\xc3\n[2026-01-0");
    world.add(&["next"]);
    assert_eq!(world.listed(&[])[1..], ["next"]);
    world.ok(&["note", "update", &world.ids()[0], "--pin"]);
    assert!(fs::read(world.notes()).unwrap().windows(16).any(|bytes| bytes == b"\xc4\xe3\xba\xc3\n[2026-01-0\n"));
}

#[test]
fn stdin_and_other_files() {
    let world = World::new();
    assert_eq!(finish(&mut world.command(&["note", "add", "-"]), &utf16("从 stdin\r\n")).code, 0);
    for name in ["work", "life"] {
        Client::start(world.command(&["serve"]).env("MCP_MEMORY_FILE", format!("~/m/{name}.txt")))
            .ok("save-note", json!({"content": name}));
    }
    assert_eq!(world.listed(&["--file", "~/m/life.txt"]), ["life"]);
    assert_eq!(world.listed(&[]), ["从 stdin"]);
    assert!(world.home.join("m/work.txt").exists() && !world.work.join("~").exists());
}

#[test]
fn an_unexpanded_variable_is_never_a_path() {
    let world = World::new();
    let mut client = world.serve(&["--file", "${workspaceFolder}/n.txt"]);
    has(client.refused("save-note", json!({"content": "x"})), "unexpanded");
    has(client.ok("calculate_sum", json!({"a": 1, "b": 0.5})), "1.5");
    assert!(files_below(&world.top).is_empty());
}

#[cfg(unix)]
#[test]
fn new_files_are_private_and_old_modes_and_links_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let world = World::new();
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let id = world.add(&["one"]);
    assert_eq!((mode(&world.notes()), mode(&world.home.join(".mcp-memory"))), (0o600, 0o700));
    let real = world.work.join("real.txt");
    fs::rename(world.notes(), &real).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink(&real, world.notes()).unwrap();
    world.ok(&["note", "update", &id, "two"]);
    assert!(world.notes().is_symlink() && mode(&real) == 0o664);
}

#[test]
fn duplicates_and_similar_notes_are_named_with_or_without_an_index() {
    for filler in [0, 5000] {
        let world = World::with_notes(many_notes(filler));
        let first = world.add(&["db is 10.0.0.7"]);
        let second = world.json(&["note", "add", "db is 10.0.0.8"]);
        assert_eq!((&second["duplicate"], column(&second["similar"], "id")), (&json!(false), vec![first.clone()]));
        let again = world.json(&["note", "add", " db is 10.0.0.7\n"]);
        assert_eq!((&again["duplicate"], &again["note"]["id"]), (&json!(true), &json!(first)));
        assert_eq!(world.json(&["note", "add", "db is 10.0.0.7", "--project", "other"])["duplicate"], false);
        assert_eq!(world.json(&["note", "list"])["total"], filler + 3);
        has(world.serve(&[]).ask("prompts/get", json!({"name": "review_notes"})).to_string(), "10.0.0.8");
    }
}

#[test]
fn credentials_are_refused_without_an_echo() {
    let (world, body) = (World::new(), "q8Zr4LmN2xTb7Yc1Vd9Kf3Hs6Wj0Pa5Ue2Gi");
    let mut client = world.serve(&[]);
    let key = format!("-----BEGIN RSA {0}-----\n{body}{body}\n-----END RSA {0}-----", "PRIVATE KEY");
    for secret in [
        format!("令牌是ghp_{body}"),
        format!("KEY=sk-proj-{body}"),
        format!("a\\nghp_{body}"),
        format!("mysql://root:$e,{body}@db"),
        format!("jdbc:x://db?u=a&password={body}"),
        format!("postgres://app:{body}@db/shop"),
        format!("数据库密码：{body}"),
        format!("export DB_PASSWORD=\"{body}\""),
        format!("Set `DB_PASSWORD={body}`."),
        format!("Authorization: Bearer {body}"),
        "API_KEY=3f786850e387550fdab836ed7e6dc881".into(),
        format!("https://oapi.dingtalk.com/robot/send?access_token={body}"),
        key,
    ] {
        lacks(client.refused("save-note", json!({"content": secret})), body);
        has(client.refused("save-note", json!({"content": secret, "allowSecret": true})), "unknown parameter");
        world.add(&["--allow-secret", "--", &secret]);
    }
    for harmless in [
        "The password is in the vault",
        "see src/i18n/sk-SK/CheckoutPaymentForm.json, k8s secret: myApp2TlsCert, postgres://app:#{db_pass}@db",
        "imagePullSecret: regcred2024prod, secret: oauth2ClientSecret, secret_key = ed25519PrivateKey, leaked secret: 3f9a2c71be04",
        "PASSWORD=$DB_PASSWORD_2, secret = process.env.Secret2Value, API_KEY=your-key-123456789, password=readPasswordFromFile",
        "ASIAPacificRegionHandler, sk-learn-pipeline-v2-ColumnTransformer, pg://u:db_password@h, https://h:443?to=a@example.com",
        "commit 3f786850e387550fdab836ed7e6dc881de23001b, id 123e4567-e89b-12d3-a456-426614174000",
        "postgres://user:${DB_PASSWORD}@db, ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, AKIAIOSFODNN7EXAMPLE",
        "set npm_config_fetch_retry_maxtimeout_value; task-scheduler-for-nightly-builds; ssh://git@host:22/a",
    ] {
        client.ok("save-note", json!({"content": harmless}));
    }
}

#[test]
fn filters() {
    let world = World::with_notes(
        "[2020-01-01T10:00:00Z tags=Build,ci] a\n[2020-01-02T10:00:00Z tags=build] b\n[2019-01-01T00:00:00Z updated=2020-01-03T00:00:00Z] c\n[-] d\n",
    );
    world.add(&["e"]);
    assert_eq!(world.listed(&["--tag", "BUILD", "--tag", "ci"]), ["a"]);
    assert_eq!(world.listed(&["--since", "2020-01-02"]), ["b", "c", "e"]);
    assert_eq!(world.listed(&["--until", "2020-01-01"]), ["a", "c"]);
    assert_eq!(world.listed(&["--since", "2020-01-02T18:00:01+08:00"]), ["c", "e"]);
    assert!(["7d", "yesterday", "2w", "3mo", "12h"].iter().all(|span| world.listed(&["--since", span]) == ["e"]));
    assert_eq!(world.listed(&["--limit", "2", "--offset", "1"]), ["c", "d"]);
    assert_eq!(world.json(&["note", "tags"])["tags"][0], json!({"name": "Build", "count": 2}));
    let wrong = world.run(&["note", "list", "--since", "soon"]);
    assert!(wrong.code == 2 && wrong.err.contains("--since"), "{}", wrong.err);
}

#[test]
fn a_huge_store_is_paged_within_the_budget() {
    let world = World::with_notes(many_notes(50_000));
    let mut client = world.serve(&[]);
    assert!(!world.home.join(".mcp-memory/index").exists(), "the handshake needs no index");
    let page = client.ok("list-notes", json!({}));
    let count = page.lines().count() - 1;
    assert!((30_000..=32_000).contains(&page.len()));
    has(&page, "number49999 ");
    has(&page, &format!("offset {count}"));
    let next = client.ok("list-notes", json!({"offset": count, "limit": 1}));
    has(next, &format!("number{} ", 49_999 - count));
}

#[test]
fn a_note_over_the_budget_is_cut_but_can_be_had_whole() {
    let (world, long) = (World::new(), "很长 long\n".repeat(500) + "END");
    let mut client = world.serve(&["--max-output", "1000"]);
    let saved = client.ok("save-note", json!({"content": long}));
    for text in [&saved, &client.ok("list-notes", json!({})), &client.ok("search-notes", json!({"query": "long"}))] {
        assert!(text.len() <= 1000 && text.starts_with(&saved[..12]) && text.contains("cut"), "{text}");
    }
    has(client.ok("list-notes", json!({"id": &saved[..12]})), "END");
}

#[test]
fn the_briefing_has_pins_then_the_newest_in_4000_bytes() {
    let world = World::with_notes(format!(
        "[2020-01-01T00:00:00Z pinned] old pin\n{}[2026-01-01T00:00:00Z project=x] theirs\n",
        many_notes(500)
    ));
    world.add(&[&"新".repeat(5000)]);
    let brief = world.ok(&["note", "brief"]);
    let lines: Vec<_> = brief.lines().collect();
    assert!(
        brief.len() <= 4000
            && lines[1].ends_with("old pin")
            && lines[2].contains('新')
            && lines[3].contains("number499"),
        "{brief}"
    );
    has(lines.last().unwrap(), "search-notes");
    lacks(&brief, "theirs");
    assert_eq!(world.serve(&[]).ask("resources/read", json!({"uri": "memory://brief"}))["contents"][0]["text"], brief);
}

#[test]
fn exit_codes_and_colour() {
    let world = World::with_notes(many_notes(5000));
    assert_eq!(
        [
            World::new().run(&["note", "list"]).code,
            world.run(&["note", "search", "zzzz"]).code,
            world.run(&["note", "nope"]).code
        ],
        [0, 1, 2]
    );
    assert_eq!(world.json(&["note", "search", "zzzz"]), json!({"notes": [], "truncated": false}));
    has(world.ok(&["note", "search", "fillers", "--color", "always"]), "\x1b[31;1mfiller\x1b[0m");
    lacks(world.ok(&["note", "search", "filler"]), "\x1b");
    let mut child = world.command(&["note", "list"]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success(), "a closed pipe is success");
}

#[test]
fn any_rfc_3339_time_is_a_stamp() {
    let stamps = [
        "9999-12-31T23:59:59Z",
        "2026-01-01t00:00:00.123456789012z",
        "2016-12-31T23:59:60Z",
        "0000-01-01T00:00:00+01:00",
    ];
    let world = World::with_notes(stamps.map(|stamp| format!("[{stamp}] x\n")).concat());
    assert_eq!(world.listed(&[]), ["x"; 4]);
    assert_eq!(world.listed(&["--since", "9000-01-01"]), ["x"]);
    world.ok(&["note", "export", "--format", "markdown"]);
}

#[test]
fn words_whose_stems_begin_otherwise_still_count_as_alike() {
    let world = World::new();
    world.add(&["Try using what we bought"]);
    assert_eq!(column(&world.json(&["note", "add", "try using what we bought!"])["similar"], "content").len(), 1);
}

#[test]
fn a_gbk_file_gets_one_message_and_is_never_mixed() {
    let text = "[2026-01-01T00:00:00Z] 决定用 pnpm 代替 npm\n[2026-01-02T00:00:00Z] 周五不部署\n";
    for filler in [0, 5000] {
        let gbk = encoding_rs::GBK.encode(&(many_notes(filler) + text)).0.into_owned();
        let world = World::with_notes(&gbk);
        world.write("copy.txt", &gbk);
        let import = ["note", "import", "copy.txt", "--file", "other.txt"];
        for words in [&["note", "add", "新的笔记"][..], &["note", "search", "部署"], &import, &["doctor"]] {
            let run = world.run(words);
            assert_eq!(run.code, 1, "{words:?}");
            ["such as GBK", "Save it as UTF-8"].iter().for_each(|part| has(run.out.clone() + &run.err, part));
        }
        assert_eq!(fs::read(world.notes()).unwrap(), gbk);
    }
}

#[test]
fn a_file_that_mixes_encodings_already_opens_and_doctor_says_so() {
    let world =
        World::with_notes([&encoding_rs::GBK.encode("[-] 周五不部署\n").0, "[-] 新的笔记\n".as_bytes()].concat());
    assert_eq!(world.found("笔记"), ["新的笔记"]);
    has(world.run(&["doctor"]).out, "mixes UTF-8");
}

#[test]
fn an_address_is_no_notes_file() {
    let world = World::new();
    has(world.fails(&["--file", "http://host/mcp", "note", "add", "x"]), "URL");
    assert!(files_below(&world.top).is_empty());
}

#[test]
fn a_space_that_this_machine_lacks_is_not_created() {
    let world = World::new();
    has(world.fails(&["--space", "shop", "note", "add", "x"]), "token add");
    assert!(files_below(&world.top).is_empty());
}
