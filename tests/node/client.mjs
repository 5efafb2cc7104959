// Calls every tool through the official SDK, which validates each structured result against its schema.
// Usage: client.mjs BINARY, or client.mjs URL TOKEN
// @ts-check
import assert from "node:assert/strict";
import process from "node:process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [target, token] = process.argv.slice(2);
const client = new Client({ name: "test", version: "1" });
await client.connect(
  token
    ? new StreamableHTTPClientTransport(new URL(target), { requestInit: { headers: { Authorization: `Bearer ${token}` } } })
    : new StdioClientTransport({ command: target, args: ["serve", "--root", "."], env: { HOME: process.env.HOME ?? "" } }),
);
const { tools } = await client.listTools();
const called = new Set();

/** @type {(name: string, args: Record<string, unknown>, wanted: string) => Promise<string>} */
async function call(name, args, wanted) {
  const result = await client.callTool({ name, arguments: args });
  const [{ text }] = /** @type {{text: string}[]} */ (result.content);
  assert(!result.isError && text.includes(wanted), `${name}: ${text}`);
  if (result.structuredContent) assert.deepEqual(JSON.parse(text), result.structuredContent);
  called.add(name);
  return text;
}

const id = (await call("save-note", { content: "决定用 pnpm" }, "pnpm")).split(" ")[0];
await call("list-notes", {}, id);
await call("search-notes", { query: "决定" }, id);
await call("update-note", { id, pinned: true }, "pinned");
await call("delete-note", { id }, id);
const path = `${id}.txt`;
await call("write_file", { path: "a.txt", content: "one" }, "a.txt");
await call("edit_file", { path: "a.txt", edits: [{ oldText: "one", newText: "two" }] }, "+two");
await call("move_file", { source: "a.txt", destination: path }, path);
await call("read_file", { path }, "two");
await call("list_directory", { path: "." }, path);
await call("search_files", { pattern: "two" }, path);
await call("list_project_files", {}, path);
await call("inspect_project", {}, "npm");
await call("analyze_package_json", {}, "tsc");
await call("explain_npm_script", { scriptName: "build" }, "TypeScript");
await call("calculate_sum", { a: 0.5, b: 2 }, "2.5");
assert((await client.callTool({ name: "inspect_project", arguments: { path: "missing" } })).isError);
for (const { uri } of (await client.listResources()).resources) await client.readResource({ uri });
for (const { name } of (await client.listPrompts()).prompts) await client.getPrompt({ name });
assert.deepEqual(called, new Set(tools.map((tool) => tool.name)));
console.log(`called ${called.size} tools`);
await client.close();
