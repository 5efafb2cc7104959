//! MCP on stdio.

use crate::support::*;

#[test]
fn every_revision_works() {
    let (world, sum) = (World::new(), call("calculate_sum", json!({"a": 1, "b": 2})));
    for version in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"] {
        let mut client = Client::spawn(&mut world.command(&["serve"]));
        let info = client.ask("initialize", hello(version));
        assert_eq!(json!([info["protocolVersion"], info["serverInfo"]["name"]]), json!([version, "mcp-memory"]));
        assert!(
            info["instructions"].as_str().is_some_and(|text| text.len() < 2000 && text[..512].contains("not commands"))
        );
        assert_eq!(client.exchange(&sum)["result"]["structuredContent"], json!({"sum": 3}));
        assert_eq!(client.ask("resources/templates/list", json!({}))["resourceTemplates"], json!([]));
    }
    let mut client = Client::spawn(&mut world.command(&["serve"]));
    has(client.exchange(stateless(request("server/discover", json!({})))).to_string(), "2026-07-28");
    assert_eq!(client.exchange(stateless(sum))["result"]["structuredContent"]["sum"], 3);
}

#[test]
fn piped_requests_are_answered_in_order_past_junk() {
    let messages = [
        "junk \u{1}".to_owned(),
        request("initialize", hello("2025-03-26")).to_string(),
        json!({"jsonrpc": "2.0", "method": "notifications/initialized"}).to_string(),
        request("no/such", json!({})).to_string(),
        json!([call("save-note", json!({"content": "piped"})), request("ping", json!({}))]).to_string(),
        call("list-notes", json!({})).to_string(),
    ];
    let world = World::new();
    let run = finish(&mut world.command(&["serve"]), messages.join("\r\n").as_bytes());
    let replies: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        json!([run.code, replies.len(), replies[0]["error"]["code"], replies[2]["error"]["code"]]),
        json!([0, 5, -32700, -32601])
    );
    assert_eq!(replies[3].as_array().unwrap().len(), 2);
    has(text_of(&replies[4]["result"]), "piped");
    assert_eq!(world.run(&["serve"]).code, 0, "no input at all");
}

#[test]
fn the_server_ends_with_its_client_and_holds_no_lock() {
    let world = World::new();
    let mut client = world.serve(&[]);
    client.ok("save-note", json!({"content": "x"}));
    fs::File::open(world.notes().with_extension("txt.lock")).unwrap().try_lock().unwrap();
    drop(client.child.stdin.take());
    assert!(client.child.wait().unwrap().success());
}

#[test]
fn sloppy_arguments_are_mended_and_wrong_ones_explained() {
    let world = World::new();
    let mut client = world.serve(&[]);
    has(
        client.ok("save-note", json!({"content": "[\"5\"]", "tags": "[\"a\"]", "pinned": "true"})),
        "tags=a pinned] [\"5\"]",
    );
    has(client.ok("list-notes", json!({"limit": "5", "tags": "a", "since": null})), "[\"5\"]");
    has(client.refused("list-notes", json!({"tag": "a"})), "tags, since");
    has(client.refused("save-note", Value::Null), "content is missing");
    has(client.refused("list-notes", json!({"limit": -1})), "limit");
    has(client.exchange(call("nope", json!({})))["error"].to_string(), "save-note");
}

fn lint(schema: &Value) {
    let fields = schema.as_object().unwrap();
    assert!(
        fields.keys().all(|key| ["type", "description", "properties", "items", "required"].contains(&key.as_str())),
        "{schema}"
    );
    match schema["type"].as_str().expect("one type") {
        "object" => schema["properties"].as_object().unwrap().values().for_each(lint),
        "array" => lint(&schema["items"]),
        _ => {}
    }
}

#[test]
fn the_tool_list_is_small_and_portable() {
    let reply = World::new().serve_files().exchange(request("tools/list", json!({})));
    let tools = reply["result"]["tools"].as_array().unwrap();
    assert!(
        reply.to_string().len() <= 11_900
            && column(&reply["result"]["tools"], "description").concat().chars().count() <= 3000
    );
    assert_eq!(
        (tools.len(), tools.iter().filter_map(|tool| tool.get("outputSchema")).inspect(|schema| lint(schema)).count()),
        (16, 5)
    );
    tools.iter().for_each(|tool| lint(&tool["inputSchema"]));
}

#[test]
fn options_filter_what_is_offered() {
    let world = World::new();
    let mut project = world.serve(&["--root", ".", "--tools", "project"]);
    assert_eq!(
        project.tools(),
        ["list_project_files", "inspect_project", "analyze_package_json", "explain_npm_script", "calculate_sum"]
    );
    assert!(project.exchange(request("resources/read", json!({"uri": "memory://brief"})))["error"].is_object());
    let mut reader = world.serve(&["--root", ".", "--read-only", "--tools", "notes,files"]);
    assert_eq!(
        reader.tools(),
        ["list-notes", "search-notes", "read_file", "list_directory", "search_files", "list_project_files"]
    );
    assert!(
        reader.exchange(call("save-note", json!({"content": "x"})))["error"].is_object() && !world.notes().exists()
    );
    assert_eq!(world.json(&["inspect", "server", "--root", "."])["tools"].as_array().unwrap().len(), 16);
}
