//! Search by meaning. The ignored tests download a real model.

use crate::support::*;
use sha2::Digest;
use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc,
};

/// A hub that has one file under every name, and drops its first transfer halfway. Reports each range asked for.
fn flaky_hub(body: &'static str, hashed: &str) -> (String, mpsc::Receiver<usize>) {
    let (listener, (sender, receiver)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let (endpoint, hash) = (
        format!("http://{}", listener.local_addr().unwrap()),
        data_encoding::HEXLOWER.encode(&sha2::Sha256::digest(hashed)),
    );
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten().take(60) {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
            let from = head
                .iter()
                .find_map(|line| line.to_lowercase().strip_prefix("range: bytes=")?.trim_end_matches('-').parse().ok())
                .unwrap_or(0);
            let status = if !head[0].contains("/main/config.json") && !head[0].starts_with("GET") {
                404
            } else if from > 0 {
                206
            } else {
                200
            };
            let _ = write!(
                stream,
                "HTTP/1.1 {status} X\r\nConnection: close\r\nETag: \"{hash}\"\r\nX-Repo-Commit: {}\r\nContent-Length: {}\r\n\r\n",
                "a".repeat(40),
                body.len() - from
            );
            if head[0].starts_with("GET") {
                let _ = (
                    sender.send(from),
                    stream.write_all(&body.as_bytes()[from..if from == 0 { 10 } else { body.len() }]),
                );
            }
        }
    });
    (endpoint, receiver)
}

#[test]
fn a_download_resumes_and_is_verified() {
    let (world, body) = (World::new(), r#"{"model_type": "gpt2"}"#);
    let install = |endpoint: &str| {
        finish(world.command(&["model", "install", "a/b"]).env("HF_ENDPOINT", endpoint).env("HF_HOME", "hf"), b"").err
    };
    has(install(&flaky_hub(body, "something else").0), "checksum");
    let (endpoint, ranges) = flaky_hub(body, body);
    has(install(&endpoint), "not a plain BERT");
    assert_eq!(ranges.try_iter().collect::<Vec<_>>(), [0, 10]);
    assert_eq!(world.read(&format!("hf/hub/models--a--b/snapshots/{}/config.json", "a".repeat(40))), body.as_bytes());
    assert_eq!(world.json(&["model", "status"]), json!({"installed": false, "ready": false}));
}

/// Installs into a cache that later runs share, with the user's mirror, proxy and certificates.
fn install(world: &World, name: &[&str]) -> Value {
    let passed = std::env::vars().filter(|(name, _)| {
        name.starts_with("SSL_CERT") || name == "HF_ENDPOINT" || name.to_lowercase().ends_with("_proxy")
    });
    let mut command = world.command(&[&["--json", "model", "install"], name].concat());
    serde_json::from_str(&succeed(command.envs(passed).env("HF_HOME", env!("CARGO_TARGET_TMPDIR")))).unwrap()
}

#[test]
#[ignore = "downloads a 470 MB model"]
fn the_default_model_finds_by_meaning_across_languages() {
    let world = World::new();
    let mut client = world.serve(&[]);
    let long =
        "The office plants need watering twice a week. ".repeat(40) + "发票由财务部门每月统一开具并邮寄给客户。\n```";
    for note in
        ["决定用 pnpm 代替 npm", "Error E4021 means a stale lease", "Errors are retried three times", &long, "。。。"]
    {
        world.add(&[note]);
    }
    assert!(world.found("which package manager do we use").is_empty());
    assert_eq!(install(&world, &[])["embedded"], 5);
    has(&world.found("which package manager do we use")[0], "pnpm");
    has(&world.found("E4021")[0], "E4021");
    assert_eq!(world.found("who posts the monthly bills from the finance team")[0], long);
    assert!(world.found("medieval French poetry").is_empty());

    // The server was running before the install, and has no HF_HOME.
    let id = client.ok("save-note", json!({"content": "猫不喜欢洗澡"}))[..12].to_owned();
    has(client.ok("search-notes", json!({"query": "do kittens hate baths"})), "猫");
    let vectors = || {
        files_below(&world.home)
            .into_iter()
            .find(|path| path.ends_with("vectors"))
            .map_or(0, |path| path.metadata().unwrap().len())
    };
    let before = vectors();
    world.ok(&["note", "rm", "--purge", &id]);
    assert!(vectors() < before);

    world.write("more.txt", (0..40).map(|n| format!("backlog entry {n}\n")).collect::<String>());
    world.ok(&["note", "import", "more.txt"]);
    client.ok("search-notes", json!({"query": "backlog"}));
    assert!((0..100).any(|_| world.json(&["model", "status"])["embedded"] == 45), "the server works off the backlog");

    let reference: Value = serde_json::from_str(include_str!("../reference-vectors.json")).unwrap();
    for case in reference["cases"].as_array().unwrap() {
        let ours = world.json(&["model", "embed", case["text"].as_str().unwrap()])["vectors"][0].take();
        let products = ours
            .as_array()
            .unwrap()
            .iter()
            .zip(case["vector"].as_array().unwrap())
            .map(|(a, b)| a.as_f64().unwrap() * b.as_f64().unwrap());
        assert!(products.sum::<f64>() > 0.999, "{}", case["text"]);
    }
}

#[test]
#[ignore = "downloads a 90 MB model"]
fn another_model_works_from_a_folder_and_damage_leaves_the_words() {
    let world = World::new();
    world.add(&["The kitten sleeps on the sofa"]);
    let snapshot = std::path::PathBuf::from(
        install(&world, &["sentence-transformers/all-MiniLM-L6-v2"])["path"].as_str().unwrap(),
    );
    files_below(&snapshot).iter().for_each(|file| {
        put(&world.work.join("m").join(file.strip_prefix(&snapshot).unwrap()), fs::read(file).unwrap())
    });
    fs::remove_file(world.home.join(".mcp-memory/model.json")).unwrap();
    install(&world, &["m"]);
    let mut client = world.serve(&[]);
    has(client.ok("search-notes", json!({"query": "cat napping"})), "kitten");
    world.write("m/model.safetensors", "damaged");
    lacks(client.ok("search-notes", json!({"query": "cat napping"})), "kitten");
    has(client.ok("search-notes", json!({"query": "sofa"})), "kitten");
    has(world.ok(&["model", "status"]), "model.safetensors has changed");
    world.fails(&["doctor"]);
    assert_eq!(world.json(&["model", "remove"])["installed"], false);
    assert!(world.work.join("m/config.json").exists(), "a user's folder is not ours to delete");
}
