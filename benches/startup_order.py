"""Writes benches/startup.ld, the functions that a starting server runs: python3 benches/startup_order.py

Needs valgrind. A stale list costs only memory, so run this when the idle figure has grown.
"""

import re
import subprocess
import tempfile
from pathlib import Path

from harness import BINARY, ROOT, Server, environment


def main() -> None:
    subprocess.run(["cargo", "rustc", "--release", "--bin", "mcp-memory", "--", "-Cstrip=none"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "app/.git").mkdir(parents=True)
        tracer = ["valgrind", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={home}/%p.trace"]
        for options in [[], ["--root", "~/app", "--file", "notes.txt", "--max-output", "9000", "--workspace", "."]]:
            server = Server([*tracer, BINARY, "serve", *options], environment(home), home / "app")
            server.process.communicate()
        trace = "".join(path.read_text() for path in home.glob("*.trace"))
    names = re.findall(r"^c?fn=\(\d+\) (_[ZR][\w$.]+)", trace, re.MULTILINE)
    # The hashes in a name change with every build.
    patterns = {re.sub(r"17h[0-9a-f]{16}E.*|Cs[0-9a-zA-Z]{9,12}_|\.\d+$", "*", name) for name in names}
    lines = "".join(f"  *(.text.{pattern} .text.unlikely.{pattern})\n" for pattern in sorted(patterns))
    script = f"/* Written by startup_order.py. */\nSECTIONS {{ .text.startup : {{\n{lines}}} }} INSERT BEFORE .text;\n"
    (ROOT / "benches/startup.ld").write_text(script)


if __name__ == "__main__":
    main()
