"""What the benchmarks share: one stdio client for every server, timing, and made-up notes."""

import contextlib
import http.client
import itertools
import json
import os
import random
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BINARY = os.environ.get("BINARY", str(ROOT / "target/release/mcp-memory"))
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}
Json = dict[str, Any]


def environment(home: Path, **more: str) -> dict[str, str]:
    """A temporary home, with the user's own model cache."""
    return {"HF_HOME": str(Path.home() / ".cache/huggingface"), **os.environ, "HOME": str(home), **more}


class Server:
    """Times end when the reply's last byte is read, before it is parsed."""

    def __init__(self, command: list[str], env: dict[str, str], cwd: Path | str = "/") -> None:
        start = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env, cwd=cwd
        )
        self.ids = itertools.count(1)
        self.ms = 0.0
        self.finished = start
        self.request("initialize", HELLO)
        self.send({"method": "notifications/initialized"})
        self.tools = self.request("tools/list", {})["tools"]
        self.start_ms = (self.finished - start) * 1000

    def send(self, message: Json) -> float:
        assert self.process.stdin
        line = json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n"
        start = time.perf_counter()
        self.process.stdin.write(line)
        self.process.stdin.flush()
        return start

    def request(self, method: str, params: Json) -> Json:
        assert self.process.stdout
        start = self.send({"id": next(self.ids), "method": method, "params": params})
        while True:
            line = self.process.stdout.readline()
            self.finished = time.perf_counter()
            reply = json.loads(line)
            if "id" in reply and "method" not in reply:
                break
        self.ms = (self.finished - start) * 1000
        if "error" in reply or reply["result"].get("isError"):
            raise RuntimeError(f"{method} {str(params)[:200]}: {str(reply)[:500]}")
        result: Json = reply["result"]
        return result

    def call(self, tool: str, /, **arguments: Any) -> str:
        blocks = self.request("tools/call", {"name": tool, "arguments": arguments})["content"]
        return "\n".join(block.get("text", "") for block in blocks)

    def timed(self, tool: str, /, **arguments: Any) -> float:
        self.call(tool, **arguments)
        return self.ms

    def megabytes(self, field: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()


class Http:
    """One connection, with a session of its own."""

    def __init__(self, address: str) -> None:
        self.connection = http.client.HTTPConnection(address)
        self.headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
        self.post({"id": 0, "method": "initialize", "params": HELLO})
        self.post({"method": "notifications/initialized"})

    def post(self, message: Json) -> bytes:
        self.connection.request("POST", "/mcp", json.dumps({"jsonrpc": "2.0", **message}).encode(), self.headers)
        response = self.connection.getresponse()
        if session := response.getheader("Mcp-Session-Id"):
            self.headers["Mcp-Session-Id"] = session
        return response.read()

    def call(self, tool: str, arguments: Json) -> None:
        reply = self.post({"id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}})
        assert b'"isError":false' in reply, reply[:300]


@contextlib.contextmanager
def serving_http(home: Path, *options: str, binary: str = BINARY) -> Iterator[str]:
    """Yields the address."""
    command = [binary, "serve", "--http", "127.0.0.1:0", "--no-auth", "--audit-log", "audit.log", *options]
    with subprocess.Popen(command, env=environment(home), cwd=home, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        try:
            yield re.findall(r"127[\d.:]+", process.stderr.readline())[0]
        finally:
            process.kill()


def ours(home: Path, *options: str) -> Server:
    return Server([BINARY, "serve", *options], environment(home))


def run(home: Path, *arguments: str, stdin: bytes = b"") -> str:
    done = subprocess.run([BINARY, *arguments], env=environment(home), cwd=home, input=stdin, capture_output=True)
    if done.returncode != 0 and b"error:" in done.stderr:
        raise RuntimeError(done.stderr.decode())
    return done.stdout.decode()


def elapsed(work: Callable[..., object], *arguments: Any, **keywords: Any) -> float:
    start = time.perf_counter()
    work(*arguments, **keywords)
    return (time.perf_counter() - start) * 1000


def medians(rounds: int, rivals: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    """The rivals take turns, so that a busy moment costs them all alike."""
    samples = [{name: measure() for name, measure in rivals.items()} for _ in range(rounds)]
    return {name: statistics.median(sample[name] for sample in samples) for name in rivals}


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[int(share * (len(samples) - 1))]


class Corpus:
    """Notes of 18 words from a Zipf vocabulary of 30,000. One in ten is Chinese."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        syllables = [c + v for c in "bcdfghjklmnprstvwz" for v in "aeiou"]
        self.latin = ["".join(self.random.choices(syllables, k=self.random.randint(2, 4))) for _ in range(30_000)]
        characters = [chr(0x4E00 + 7 * n) for n in range(2500)]
        self.chinese = ["".join(self.random.choices(characters, k=2)) for _ in range(30_000)]
        self.weights = list(itertools.accumulate(1 / (rank + 10) for rank in range(30_000)))

    def text(self, words: int) -> str:
        joint, vocabulary = ("", self.chinese) if self.random.random() < 0.1 else (" ", self.latin)
        return joint.join(self.random.choices(vocabulary, cum_weights=self.weights, k=words))

    def lines(self, texts: list[str]) -> Iterator[str]:
        when = datetime(2020, 1, 1, tzinfo=UTC)
        for text in texts:
            when += timedelta(seconds=self.random.choice([20, 20, 20, 20, 60, 60, 90, 90, 120, 1900]))
            yield f"[{when:%Y-%m-%dT%H:%M:%S}.000Z] {text}\n"

    def store(self, home: Path, count: int) -> list[str]:
        texts = [self.text(18) for _ in range(count)]
        write_notes(home, "".join(self.lines(texts)))
        return texts


def write_notes(home: Path, text: str) -> None:
    (home / ".mcp-memory").mkdir(parents=True, exist_ok=True)
    (home / ".mcp-memory/notes.txt").write_text(text)


def print_table(header: list[str], rows: list[list[object]]) -> None:
    def cell(value: object) -> str:
        if not isinstance(value, float):
            return str(value)
        return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"

    print()
    table: list[Sequence[object]] = [header, ["---"] * len(header), *rows]
    for row in table:
        print("| " + " | ".join(cell(value) for value in row) + " |", flush=True)
