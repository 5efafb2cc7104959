#!/usr/bin/env bash
# Connects the four clients that need no account to the entry that `install` writes.
# Each runs with a temporary home, an empty environment and no network. Needs Linux, root and Node.js 26.
# Usage: tests/manual/real-clients.sh [BINARY]
set -euo pipefail
binary=$(realpath "${1:-target/release/mcp-memory}")
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
npm install --silent --dangerously-allow-all-scripts --prefix "$top" @anthropic-ai/claude-code @google/gemini-cli @openai/codex opencode-ai
home=$top/home project=$top/project
mkdir -p "$home/.gemini" "$project"
cd "$project"
git init -q

isolated() {
  timeout 120 unshare -n env -i HOME="$home" PATH="$top/node_modules/.bin:$(dirname "$(command -v node)"):/usr/bin:/bin" "$@"
}

# Trusting the folder is the user's step, which `install` never takes.
echo "{\"projects\": {\"$project\": {\"hasTrustDialogAccepted\": true}}}" >"$home/.claude.json"
echo "{\"$project\": \"TRUST_FOLDER\"}" >"$home/.gemini/trustedFolders.json"
for client in claude-code gemini codex; do isolated "$binary" install "$client" --hook >/dev/null; done
isolated "$binary" install opencode >/dev/null

# shellcheck disable=SC2317,SC2329 # `check` calls it.
codex_status() {
  {
    echo '{"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "check", "version": "1"}}}'
    echo '{"method": "initialized"}'
    echo '{"id": 2, "method": "mcpServerStatus/list", "params": {}}'
    sleep 15
  } | isolated codex app-server
}

failed=0
check() {
  local name=$1 wanted=$2 output
  shift 2
  output=$("$@" 2>&1 </dev/null) || true
  if grep -qE "$wanted" <<<"$output"; then echo "$name: connected"; else echo "$name: FAILED: $output" && failed=1; fi
}
check "Claude Code" 'mcp-memory.* Connected' isolated claude mcp list
check "Gemini CLI" 'mcp-memory.* Connected' isolated gemini mcp list
check "Codex" 'save-note' codex_status
check "OpenCode" 'mcp-memory.*[ m]connected' isolated opencode mcp list
exit $failed
