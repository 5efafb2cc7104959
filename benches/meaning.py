"""The model's speed and memory, beside ONNX Runtime: python3 benches/meaning.py NOTES.jsonl

NOTES.jsonl is a recall set. Needs onnxruntime, tokenizers<1, numpy and huggingface_hub from PyPI.
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path
from typing import Any

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from harness import Corpus, elapsed, medians, ours, percentile, print_table, run, write_notes
from recall import DEFAULT_MODEL


def onnx_rate(model: str, texts: list[str], threads: int) -> float:
    """Notes a second, in batches of like length, which is ONNX Runtime's best case."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(model, options)
    tokenizer: Any = Tokenizer.from_file(hf_hub_download(DEFAULT_MODEL, "tokenizer.json"))

    def embed() -> None:
        encoded = sorted((list(tokenizer.encode(text).ids) for text in texts), key=len)
        for start in range(0, len(encoded), 16):
            batch = encoded[start : start + 16]
            ids = numpy.array([row + [1] * (len(batch[-1]) - len(row)) for row in batch])
            session.run(
                None, {"input_ids": ids, "attention_mask": (ids != 1).astype(ids.dtype), "token_type_ids": 0 * ids}
            )

    return len(texts) / min(elapsed(embed) for _ in range(2)) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes", type=Path)
    parser.add_argument("--size", type=int, default=100_000)
    parser.add_argument("--onnx", help="an ONNX export of the model, in place of the hub's")
    options = parser.parse_args()
    export = options.onnx or hf_hub_download(DEFAULT_MODEL, "onnx/model.onnx")
    store = json.loads(options.notes.read_text().splitlines()[0])
    texts = [f"{note['text']} {copy}" for copy in range(6) for note in store["notes"]]
    corpus = Corpus(1)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as other:
        home, bare = Path(folder), Path(other)
        run(home, "model", "install")
        installing = elapsed(run, home, "model", "install")
        write_notes(home, "".join(corpus.lines(texts)))
        rate = len(texts) / (elapsed(run, home, "model", "install") - installing) * 1000
        rows: list[list[object]] = [["Notes embedded a second", rate]]
        rows += [[f"ONNX Runtime, {threads} thread(s)", onnx_rate(export, texts, threads)] for threads in [1, 2]]

        # A vector costs a search the same whatever its text, so short notes keep the wait down.
        lines = "".join(corpus.lines([f"{corpus.text(2)} {number}" for number in range(options.size)]))
        for place in [home, bare]:
            write_notes(place, lines)
        run(home, "model", "install")
        run(bare, "note", "search", "first")

        def start_ms(place: Path) -> float:
            with ours(place) as server:
                return server.start_ms

        start = medians(51, {"with": lambda: start_ms(home), "without": lambda: start_ms(bare)})
        with ours(home) as server, ours(bare) as plain:
            searches = [server.timed("search-notes", query=query["text"]) for query in store["queries"]]
            private = server.megabytes("RssAnon")
            save = medians(
                201,
                {
                    "with": lambda: server.timed("save-note", content=corpus.text(18)),
                    "without": lambda: plain.timed("save-note", content=corpus.text(18)),
                },
            )
        rows += [
            ["Spawn to tools/list with / without the model, ms", f"{start['with']:.2f} / {start['without']:.2f}"],
            ["Save with / without the model, ms", f"{save['with']:.2f} / {save['without']:.2f}"],
            [f"First search at {options.size:,} notes, ms", searches[0]],
            ["Later searches, median ms", statistics.median(searches[1:])],
            ["Later searches, 95th percentile ms", percentile(searches[1:], 0.95)],
            ["Private memory, MB", private],
        ]
    print_table(["Work", "Measured"], rows)


if __name__ == "__main__":
    main()
