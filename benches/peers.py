"""mcp-memory beside released peers and the floors, in one run: python3 benches/peers.py

Needs Linux, cargo, npm, ripgrep and fd. The peers are installed under target/peers on the first run.
"""

import argparse
import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from harness import (
    BINARY,
    ROOT,
    Corpus,
    Server,
    elapsed,
    environment,
    medians,
    ours,
    percentile,
    print_table,
    run,
)

# Real packages that come to about 20,000 files.
TREE = ["eslint@9", "jest@29", "webpack@5", "typescript@5", "date-fns@3", "rxjs@7", "lodash@4", "core-js@3"]
EVERYTHING = {"includeHidden": True, "includeIgnored": True}
Results = dict[str, dict[str, float]]


def install(folder: Path) -> None:
    servers = ["@modelcontextprotocol/server-memory", "@modelcontextprotocol/server-filesystem"]
    for prefix, packages in [(folder, servers), (folder / "tree", TREE)]:
        if not (prefix / "node_modules").exists():
            subprocess.run(
                ["npm", "install", "--silent", "--ignore-scripts", "--prefix", prefix, *packages], check=True
            )
    for crate in ["rust-mcp-filesystem", "mcp-memory"]:
        if not (folder / "bin" / crate).exists():
            subprocess.run(["cargo", "install", "--quiet", "--locked", "--root", folder, crate], check=True)


class Field:
    """Starts each server on the same data."""

    def __init__(self, peers: Path, home: Path) -> None:
        self.home, self.tree = home, peers / "tree/node_modules"
        roots = [str(home / "files"), str(self.tree)]
        node = ["node", f"{peers}/node_modules/@modelcontextprotocol/server-%s/dist/index.js"]
        self.commands = {
            "mcp-memory": [BINARY, "serve", "--max-output", "100000000", "--root", roots[0], "--root", roots[1]],
            "server-memory": [node[0], node[1] % "memory"],
            "server-filesystem": [node[0], node[1] % "filesystem", *roots],
            "crate mcp-memory": [
                f"{peers}/bin/mcp-memory",
                "-f",
                f"{home}/graph.db",
                "--enable-graph-read",
                "--enable-graph-write",
            ],
            "rust-mcp-filesystem": [f"{peers}/bin/rust-mcp-filesystem", *roots],
        }
        self.env = environment(home, MCP_MEMORY_DURABILITY="sync", MEMORY_FILE_PATH=f"{home}/graph.jsonl")
        (home / "files/folder").mkdir(parents=True)

    def start(self, name: str) -> Server:
        return Server(self.commands[name], self.env)


def command_ms(*words: str | Path, env: dict[str, str] | None = None) -> float:
    return elapsed(subprocess.run, words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env, cwd="/")


def measure_start(field: Field) -> Results:
    def start_ms(name: str) -> float:
        with field.start(name) as server:
            return server.start_ms

    def idle(name: str, kind: str) -> float:
        with field.start(name) as server:
            time.sleep(0.3)
            return server.megabytes(kind)

    node = [name for name in field.commands if name.startswith("server-")]
    native = {name: partial(start_ms, name) for name in field.commands if name not in node}
    return {
        "Spawn to tools/list, ms": medians(101, native) | medians(7, {name: partial(start_ms, name) for name in node}),
        "Idle memory, MB": {name: idle(name, "VmRSS") for name in field.commands},
        "Idle private memory, MB": {name: idle(name, "RssAnon") for name in field.commands},
    }


def entity(name: str, text: str) -> dict[str, object]:
    return {"name": name, "entityType": "note", "observations": [text]}


def measure_notes(field: Field, count: int, with_peers: bool) -> Results:
    corpus, home, at = Corpus(count), field.home, f"at {count:,} notes"
    shutil.rmtree(home / ".mcp-memory", ignore_errors=True)
    texts = corpus.store(home, count)
    database = sqlite3.connect(home / f"fts{count}.db")
    database.execute("create virtual table notes using fts5(text, tokenize=porter)")
    database.executemany("insert into notes values (?)", ((text,) for text in texts))
    database.commit()
    build_ms = elapsed(run, home, "note", "search", "first")

    def query() -> str:
        # FTS5 cannot split Chinese, which would make its work look small.
        return next(text for text in iter(lambda: corpus.text(5), "") if text.isascii())

    def fts(words: str) -> float:
        sql = "select text from notes where notes match ? order by rank limit 10"
        return elapsed(lambda: database.execute(sql, [" OR ".join(words.split())]).fetchall())

    with ExitStack() as stack:
        server = stack.enter_context(ours(home))
        log = stack.enter_context((home / "floor.txt").open("ab", buffering=0))

        def append() -> float:
            line = corpus.text(18).encode()
            return elapsed(log.write, line) + elapsed(os.fdatasync, log.fileno())

        def create(peer: Server) -> float:
            return peer.timed("create_entities", entities=[entity(f"n{next(peer.ids)}", corpus.text(18))])

        savers = {"mcp-memory": lambda: server.timed("save-note", content=corpus.text(18)), "append + fsync": append}
        slow: dict[str, float] = {}
        if with_peers:
            entities = [entity(f"e{index}", text) for index, text in enumerate(texts)]
            (home / "graph.jsonl").write_text("\n".join(json.dumps({"type": "entity", **e}) for e in entities))
            with field.start("server-memory") as official:
                slow = medians(7, {"server-memory": partial(create, official)})
            native = stack.enter_context(field.start("crate mcp-memory"))
            for start in range(0, count, 500):
                native.call("create_entities", entities=entities[start : start + 500])
            savers["crate mcp-memory"] = partial(create, native)
        os.sync()
        saves = medians(501, savers) | slow
        mine, theirs = [], []
        for words in [query() for _ in range(300)]:
            savers["mcp-memory"]()
            mine.append(server.timed("search-notes", query=words))
            theirs.append(fts(words))
        resident = server.megabytes()
    floor = {"FTS5 (median)": statistics.median(theirs)}
    cold = medians(
        31,
        {
            "search": lambda: command_ms(BINARY, "note", "search", query(), env=field.env),
            "add": lambda: command_ms(BINARY, "note", "add", corpus.text(18), env=field.env),
        },
    )
    return {
        f"Durable save {at}, ms": saves,
        f"Search {at}, median ms": {"mcp-memory": statistics.median(mine)} | floor,
        f"Search {at}, 95th percentile ms": {"mcp-memory": percentile(mine, 0.95)} | floor,
        f"Resident {at}, MB": {"mcp-memory": resident},
        f"`note search` process {at}, ms": {"mcp-memory": cold["search"]} | floor,
        f"`note add` process {at}, ms": {"mcp-memory": cold["add"]},
        f"First search with no index {at}, ms": {"mcp-memory": build_ms},
    }


def measure_files(field: Field) -> Results:
    small, folder, tree = (str(path) for path in [field.home / "files/4k.txt", field.home / "files/folder", field.tree])
    Path(small).write_text("let answer = compute(42);  // a\n" * 128)
    for index in range(400):
        Path(folder, f"file-{index}.txt").write_text("x" * index)
    fd = [shutil.which("fd") or "fdfind", "-u", "-t", "f", ".", tree]
    rg = ["rg", "-uu", "-n", "-F", "createHash", tree]
    with ExitStack() as stack:
        names = ["mcp-memory", "server-filesystem", "rust-mcp-filesystem"]
        mine, official, native = (stack.enter_context(field.start(name)) for name in names)
        listing = {"directoryPath": tree, "maxDepth": 64, "maxFiles": 1_000_000, **EVERYTHING}
        search = {"pattern": "createHash", "path": tree, "limit": 1_000_000, **EVERYTHING}
        listed = json.loads(mine.call("list_project_files", **listing))["files"]
        count = sum(not Path(tree, name).is_symlink() for name in listed)
        assert count == len(subprocess.check_output(fd).splitlines()), "the listings differ"
        matches = sum(line.split(":")[0].isdigit() for line in mine.call("search_files", **search).splitlines())
        assert matches == len(subprocess.check_output(rg).splitlines()), "the searches differ"

        def peers(tool: str, **arguments: str) -> dict[str, partial[float]]:
            return {
                name: partial(peer.timed, tool, **arguments)
                for name, peer in zip(names[1:], [official, native], strict=True)
            }

        return {
            "Read 4 KB, ms": medians(
                1001, {names[0]: partial(mine.timed, "read_file", path=small), **peers("read_text_file", path=small)}
            ),
            "List 400 files with sizes, ms": medians(
                201,
                {
                    names[0]: partial(mine.timed, "list_directory", path=folder),
                    **peers("list_directory_with_sizes", path=folder),
                },
            ),
            f"List {count:,} files, ms": medians(
                15,
                {
                    names[0]: partial(mine.timed, "list_project_files", **listing),
                    **peers("directory_tree", path=tree),
                    "fd": partial(command_ms, *fd),
                },
            ),
            "Search their contents, ms": medians(
                21, {names[0]: partial(mine.timed, "search_files", **search), "ripgrep": partial(command_ms, *rg)}
            ),
        }


def measure_large_file(field: Field) -> Results:
    path = field.home / "files/200mb.log"
    path.write_text("2026-01-01 12:00:00 INFO request served\n" * 5_000_000)
    with ours(field.home, "--root", str(path.parent)) as server:
        server.call("read_file", path=str(path), startLine=4_000_000)
        reading = server.megabytes("VmHWM")
        server.call("search_files", pattern="absent", path=str(path))
        searching = server.megabytes("VmHWM")
    return {
        "Peak reading a 200 MB file, MB": {"mcp-memory": reading},
        "Peak searching it, MB": {"mcp-memory": searching},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, default=ROOT / "target/peers", help="where the peers are installed")
    parser.add_argument("--notes", type=int, nargs="*", default=[10_000, 1_000_000, 100_000], help="store sizes")
    parser.add_argument("--plot", type=Path, help="write an SVG; needs matplotlib")
    options = parser.parse_args()
    install(options.peers)
    with tempfile.TemporaryDirectory() as home:
        field = Field(options.peers.resolve(), Path(home))
        results = measure_start(field) | measure_files(field) | measure_large_file(field)
        for count in options.notes:
            results |= measure_notes(field, count, with_peers=count == 100_000)
    rows: list[list[object]] = []
    for work, figures in results.items():
        mine = figures["mcp-memory"]
        others = [
            f"{name} {value:.3g} ({value / mine:.2f}×)" for name, value in figures.items() if name != "mcp-memory"
        ]
        rows.append([work, mine, "; ".join(others)])
    print_table(["Work", "mcp-memory", "Others (their figure ÷ ours)"], rows)
    if options.plot:
        from plot import draw

        draw(
            {
                work: figures
                for work, figures in results.items()
                if len(figures) > 1 and " 10,000 " not in work and "1,000,000" not in work
            },
            options.plot,
        )


if __name__ == "__main__":
    main()
