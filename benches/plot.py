"""The plot of benches/peers.py: each rival's figure as a multiple of ours."""

from pathlib import Path

import matplotlib.pyplot as plt


def draw(results: dict[str, dict[str, float]], path: Path) -> None:
    bars = [
        (
            f"{work.rsplit(', ', 1)[0] if not work.endswith('percentile ms') else work[:-3]} · {name}",
            value / figures["mcp-memory"],
        )
        for work, figures in results.items()
        for name, value in figures.items()
        if name != "mcp-memory"
    ]
    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(10, 0.3 * len(bars) + 1), layout="constrained")
    colours = ["#2a7f62" if ratio >= 1 else "#c0392b" for _, ratio in bars]
    axes.barh([label for label, _ in bars], [ratio - 1 for _, ratio in bars], left=1, color=colours)
    for row, (_, ratio) in enumerate(bars):
        axes.text(max(ratio, 1) * 1.08, row, f"{ratio:,.1f}×", va="center")
    axes.set_xscale("log")
    axes.set_xlim(0.3, 4 * max(ratio for _, ratio in bars))
    axes.axvline(1, color="black", linewidth=1)
    axes.invert_yaxis()
    axes.set_xlabel("Their time or memory ÷ ours (red: we lose)")
    figure.savefig(path, metadata={"Date": None, "Creator": None})
