"""Every command through the CLI, stdio and HTTP, at three sizes: python3 benches/wide.py

The last column shows growth: ten times the input should cost no more than about ten times as much.
"""

import itertools
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import Corpus, Http, Json, elapsed, ours, print_table, run, serving_http

# Notes; a tenth as many files, a hundredth as many packages.
SIZES = [100, 10_000, 100_000]
ROUNDS = 5
Case = Callable[[], tuple[list[str], Json]]


def make_tree(tree: Path, corpus: Corpus, size: int) -> None:
    for package in range(size // 100):
        folder = tree / f"packages/p{package}"
        folder.mkdir(parents=True)
        (folder / "package.json").write_text(
            json.dumps({"name": f"p{package}", "scripts": {"build": "tsc && vite build"}})
        )
        for index in range(9):
            (folder / f"m{index}.ts").write_text(corpus.text(200))
    root = {"name": "root", "workspaces": ["packages/*"], "scripts": {"build": "pnpm -r build"}}
    (tree / "package.json").write_text(json.dumps(root))
    (tree / "big.txt").write_text("".join(f"line {number} of the file\n" for number in range(size)))


def cases(home: Path, corpus: Corpus, size: int) -> dict[str, Case]:
    """By tool, or by command where there is no tool: the CLI's arguments and the tool's."""
    ids = [note["id"] for note in json.loads(run(home, "note", "list", "--json"))["notes"]]
    corpus.random.shuffle(ids)
    changed: list[str] = []
    numbers = itertools.count()

    def pick() -> str:
        changed.append(ids.pop())
        return changed[-1]

    def fresh_file() -> str:
        path = home / f"tree/new{next(numbers)}.md"
        path.write_text("".join(f"- {corpus.text(18)}\n" for _ in range(size // 100)))
        return str(path)

    tree, big = str(home / "tree"), str(home / "tree/big.txt")
    return {
        "save-note": lambda: (["note", "add", text := corpus.text(18)], {"content": text}),
        "list-notes": lambda: (["note", "list", "-n", "200"], {"limit": 200}),
        "list-notes, filtered": lambda: (["note", "list", "--since", "1d"], {"since": "1d"}),
        "search-notes": lambda: (["note", "search", text := corpus.text(5)], {"query": text}),
        "search-notes, no such word": lambda: (["note", "search", "bakotiqq"], {"query": "bakotiqq"}),
        "update-note": lambda: (["note", "update", note := pick(), "new text"], {"id": note, "content": "new text"}),
        "delete-note": lambda: (["note", "rm", note := pick()], {"id": note}),
        "note history": lambda: (["note", "history"], {}),
        "note restore": lambda: (["note", "restore", changed.pop()], {}),
        "note brief": lambda: (["note", "brief"], {}),
        "note tags": lambda: (["note", "tags"], {}),
        "note projects": lambda: (["note", "projects"], {}),
        "note export": lambda: (["note", "export"], {}),
        "note import": lambda: (["note", "import", fresh_file()], {}),
        "note rm --purge": lambda: (["note", "rm", "--purge", pick()], {}),
        "read_file": lambda: (["files", "read", big, "--start-line", "-50"], {"path": big, "startLine": -50}),
        "write_file": lambda: (["files", "write", f"{tree}/out.txt"], {"path": "out.txt", "content": "x" * size}),
        "edit_file": lambda: (
            ["files", "edit", big, "--old", old := f"line {next(numbers)} of", "--new", "edited"],
            {"path": big, "edits": [{"oldText": old, "newText": "edited"}]},
        ),
        "move_file": lambda: (
            ["files", "mv", path := fresh_file(), f"{path}2"],
            {"source": path, "destination": f"{path}2"},
        ),
        "list_directory": lambda: (["files", "dir", f"{tree}/packages"], {"path": "packages"}),
        "list_project_files": lambda: (["files", "ls", tree], {"maxFiles": 500}),
        "search_files": lambda: (["files", "search", "absent", tree], {"pattern": "absent"}),
        "inspect_project": lambda: (["inspect", tree], {"path": tree}),
        "analyze_package_json": lambda: (["inspect", "package", tree], {"path": tree}),
        "explain_npm_script": lambda: (["inspect", "script", "build", "--path", tree], {"scriptName": "build"}),
        "doctor": lambda: (["doctor"], {}),
    }


def measure(size: int) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as folder:
        home, corpus = Path(folder), Corpus(size + 1)
        corpus.store(home, size)
        make_tree(home / "tree", corpus, size)
        with serving_http(home, "--root", "tree") as address, ours(home, "--root", str(home / "tree")) as server:
            web, figures = Http(address), {}
            for name, case in cases(home, corpus, size).items():
                tool = name.split(",")[0]
                samples = [
                    [elapsed(run, home, *case()[0], stdin=b"x" * size * (tool == "write_file")) for _ in range(ROUNDS)]
                ]
                if any(offered["name"] == tool for offered in server.tools):
                    samples.append([server.timed(tool, **case()[1]) for _ in range(ROUNDS)])
                    time.sleep(0.1)
                    samples.append([elapsed(web.call, tool, case()[1]) for _ in range(ROUNDS)])
                figures[name] = [statistics.median(times) for times in samples]
                time.sleep(0.1)
        return figures


def main() -> None:
    results = [measure(size) for size in SIZES]
    rows: list[list[object]] = []
    for name in results[0]:
        cells = [" / ".join(f"{ms:.1f}" for ms in result[name]) for result in results]
        growth = max(large / usual for usual, large in zip(results[1][name], results[2][name], strict=True))
        rows.append([name, *cells, f"{growth:.0f}×"])
    print_table(["ms: CLI / stdio / HTTP", *(f"{size:,}" for size in SIZES), "Growth"], rows)


if __name__ == "__main__":
    main()
