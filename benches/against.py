"""This build beside an earlier one and beside the floor, in turns: python3 benches/against.py EARLIER_BINARY"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TypeVar

from harness import BINARY, Corpus, Http, Server, elapsed, environment, medians, print_table, serving_http

SIZES = [int(size) for size in os.environ.get("SIZES", "10000 100000 1000000").split()]
Row = list[object]
T = TypeVar("T")


class Build:
    """One binary, with a home of its own."""

    def __init__(self, binary: str, home: Path) -> None:
        self.binary = binary
        self.home = home

    def start(self, *options: str) -> Server:
        return Server([self.binary, "serve", *options], environment(self.home), self.home)

    def run(self, *words: str) -> bytes:
        command = [self.binary, *words]
        return subprocess.run(command, env=environment(self.home), cwd=self.home, capture_output=True).stdout

    def timed(self, *words: str) -> float:
        return elapsed(self.run, *words)


def durable_rewrite(path: Path, content: bytes) -> None:
    """Write, fsync, rename and fsync the folder, with the content already in memory."""
    temporary = path.with_suffix(".new")
    with temporary.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    temporary.rename(path)
    folder = os.open(path.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


def compare(name: str, rounds: int, rivals: list[Callable[[], float]]) -> Row:
    """The rivals are the earlier build, this one, and perhaps the floor."""
    earlier, now, *floor = medians(rounds, {str(at): rival for at, rival in enumerate(rivals)}).values()
    return [name, earlier, now, now / earlier, *([floor[0], now / floor[0]] if floor else ["", ""])]


def searches_a_second(build: Build, corpus: Corpus, threads: int) -> float:
    with serving_http(build.home, "--rate-limit", "1000000", binary=build.binary) as address:
        clients = [Http(address) for _ in range(threads)]
        queries = [corpus.text(5) for _ in range(1600)]
        clients[0].call("search-notes", {"query": queries[0]})

        def search(at: int) -> None:
            for query in queries[at::threads]:
                clients[at].call("search-notes", {"query": query})

        with ThreadPoolExecutor(threads) as pool:
            return len(queries) / elapsed(lambda: list(pool.map(search, range(threads)))) * 1000


def measure_notes(builds: list[Build], size: int) -> list[Row]:
    corpus = Corpus(size)
    corpus.store(builds[0].home, size)
    shutil.copytree(builds[0].home, builds[1].home)
    content = (builds[0].home / ".mcp-memory/notes.txt").read_bytes()

    def first_search(build: Build) -> float:
        shutil.rmtree(build.home / ".mcp-memory/index", ignore_errors=True)
        return build.timed("note", "search", corpus.text(5))

    def each(name: str, rounds: int, work: Callable[[T], float], of: list[T], *floor: Callable[[], float]) -> Row:
        return compare(name, rounds, [*(partial(work, one) for one in of), *floor])

    def floor() -> float:
        return elapsed(durable_rewrite, builds[0].home / "floor", content)

    rows = [each("First search, CLI", 11 if size < 1_000_000 else 3, first_search, builds)]
    ids = [note["id"] for note in json.loads(builds[0].run("note", "list", "--json", "-n", "100000"))["notes"]]
    corpus.random.shuffle(ids)
    changes = 21 if size < 1_000_000 else 5
    os.sync()
    rows += [
        each("Search, CLI", 41, lambda build: build.timed("note", "search", corpus.text(5)), builds),
        each("Save, CLI", 41, lambda build: build.timed("note", "add", corpus.text(18)), builds),
    ]
    with ExitStack() as stack:
        servers = [stack.enter_context(build.start()) for build in builds]
        for server in servers:
            server.call("search-notes", query="warm")

        def search(server: Server) -> float:
            server.call("save-note", content=corpus.text(18))
            return server.timed("search-notes", query=corpus.text(5))

        def update(server: Server) -> float:
            return server.timed("update-note", id=ids.pop(), content=corpus.text(18))

        rows += [
            each("Search, MCP", 401, search, servers),
            each("Save, MCP", 401, lambda server: server.timed("save-note", content=corpus.text(18)), servers),
            each("Resident MB", 1, Server.megabytes, servers),
            each("Update, MCP", changes, update, servers, floor),
            each("Delete, MCP", changes, lambda server: server.timed("delete-note", id=ids.pop()), servers, floor),
            each("Search right after those, MCP", 401, search, servers),
        ]
    rows += [
        each("Update, CLI", changes, lambda b: b.timed("note", "update", ids.pop(), corpus.text(18)), builds, floor),
        each("Delete, CLI", changes, lambda build: build.timed("note", "rm", ids.pop()), builds, floor),
    ]
    if size == SIZES[-1]:
        for threads in [1, 8]:
            rate = partial(searches_a_second, corpus=corpus, threads=threads)
            rows.append(each(f"Searches a second over HTTP, {threads} at once", 1, rate, builds))
    return rows


def measure_files(builds: list[Build]) -> list[Row]:
    corpus = Corpus(1)
    for build in builds:
        for number in range(10_000):
            path = build.home / f"tree/p{number // 400}/m{number}.ts"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(f"// {corpus.text(10)}\n" for _ in range(60 if number < 400 else 3)))

    def spawn(build: Build) -> float:
        with build.start() as server:
            return server.start_ms

    calls: dict[str, tuple[str, dict[str, object]]] = {
        "Read 4 KB": ("read_file", {"path": "tree/p0/m1.ts"}),
        "List 400 files": ("list_project_files", {"directoryPath": "tree/p0", "maxFiles": 400}),
        "List 10,000 files": ("list_project_files", {"directoryPath": "tree", "maxFiles": 10_000}),
        "Search 10,000 files": ("search_files", {"path": "tree", "pattern": "absent"}),
    }
    rows = [compare("Spawn to tools/list", 41, [partial(spawn, build) for build in builds])]
    with ExitStack() as stack:
        servers = [stack.enter_context(build.start("--root", ".", "--max-output", "1000000")) for build in builds]
        time.sleep(0.1)
        for name, (tool, arguments) in calls.items():
            rows.append(compare(name, 101, [partial(server.timed, tool, **arguments) for server in servers]))
    return rows


def main() -> None:
    work = {"Files": measure_files} | {f"{size:,} notes": partial(measure_notes, size=size) for size in SIZES}
    for title, measure in work.items():
        with tempfile.TemporaryDirectory() as folder:
            builds = [Build(sys.argv[1], Path(folder, "earlier")), Build(BINARY, Path(folder, "now"))]
            print_table([f"{title}, ms", "Earlier", "Now", "Ratio", "Bare rewrite", "Ratio"], measure(builds))


if __name__ == "__main__":
    main()
