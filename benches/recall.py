"""Recall@10 through a real server: python3 benches/recall.py FOLDER [--model [NAME]]

Each line of FOLDER/*.jsonl is one store:
{"notes": [{"id", "time", "text"}], "queries": [{"text", "relevant": [ids]}]}
"""

import argparse
import json
import re
import statistics
import tempfile
from pathlib import Path

from harness import Json, Server, ours, print_table, run, write_notes

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FOREIGN_QUERIES = 100


def load(home: Path, store: Json) -> dict[str, list[str]]:
    """Imports the store, and maps our ids to the set's own."""
    write_notes(home, "")
    records = [{"time": note["time"], "content": note["text"]} for note in store["notes"]]
    run(home, "note", "import", "-", "--allow-secret", stdin=json.dumps(records).encode())
    theirs: dict[tuple[str, str], list[str]] = {}
    for note in store["notes"]:
        theirs.setdefault((note["time"], note["text"].strip()), []).append(note["id"])
    stored = json.loads(run(home, "note", "list", "--json"))["notes"]
    return {note["id"]: theirs[note["time"], note["content"]] for note in stored}


def search(server: Server, query: str) -> list[str]:
    return re.findall(r"^(\w{12}) \[", server.call("search-notes", query=query), re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", nargs="?", const=DEFAULT_MODEL)
    options = parser.parse_args()
    sets = {
        path.stem: [json.loads(line) for line in path.read_text().splitlines()]
        for path in sorted(options.folder.glob("*.jsonl"))
    }
    # The folder may hold other kinds of set.
    sets = {name: stores for name, stores in sets.items() if "queries" in stores[0]}
    rows: list[list[object]] = []
    for name, stores in sets.items():
        recalls: list[float] = []
        silence: dict[str, float] = {}
        for store in stores:
            with tempfile.TemporaryDirectory() as folder:
                home = Path(folder)
                ids = load(home, store)
                if options.model:
                    run(home, "model", "install", options.model)
                with ours(home, "--max-output", "1000000") as server:
                    for query in store["queries"]:
                        found = {theirs for mine in search(server, query["text"]) for theirs in ids[mine]}
                        recalls.append(len(found & set(query["relevant"])) / len(set(query["relevant"])))
                    for other in sets if store is stores[0] else []:
                        queries = sets[other][0]["queries"][:FOREIGN_QUERIES]
                        silence[other] = statistics.mean(not search(server, query["text"]) for query in queries)
        rows.append([name, 100.0 * statistics.mean(recalls), *(f"{share:.0%}" for share in silence.values())])
    print_table(["Notes of", "Recall@10", *(f"Empty for queries of {name}" for name in sets)], rows)


if __name__ == "__main__":
    main()
