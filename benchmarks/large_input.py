"""Time the command on archives and on input past its limits: `python benchmarks/large_input.py`.

Each figure is a ratio to a smaller job in the same run. It needs Linux, for the peak memory.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from speed import random_game

from carcassonne_rules import dumps

# A small process starts the command, since a child's peak memory begins at its parent's.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
output = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE).stdout
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000)
print(output.decode()[-200:])
"""
HEAD = "players: [a, b]\n"
PAST_A_LIMIT = {
    "6 MB": "#" * 6_000_000,
    "150,000 tiles": HEAD + "tiles:\n" + "- {tile: U, at: [0, 0]}\n" * 150_000,
    "a grid of 2,000,000 cells": HEAD + "grid: " + "U;" * 2_000_000,
    "nesting 2,000,000 deep": "[" * 2_000_000,
    "aliases for 2^60 values": "a0: &a0 x\n"
    + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
}


def scoring(name: str, text: str, ends_with: str, *flags: str) -> tuple[float, float]:
    """Return the seconds and the megabytes that `score` takes over a file, at best of three."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "carcassonne_rules", "score", str(path), *flags]
        command += ["--lang", "en"]
        runs = []
        for _ in range(3):
            output = subprocess.check_output([sys.executable, "-c", MEASURE, *command], text=True)
            if ends_with not in output:
                sys.exit(f"expected {ends_with!r}, but got: {output}")
            runs.append((float(output.split()[0]), float(output.split()[1])))
    return min(runs)


def report(name: str, measured: tuple[float, float], baseline: tuple[float, float]) -> None:
    (seconds, size), (base_seconds, base_size) = measured, baseline
    print(
        f"{name:<54}{seconds:6.2f} s ({seconds / base_seconds:5.2f} x)"
        f"{size:5.0f} MB ({size / base_size:.2f} x)"
    )


def main() -> None:
    games = "".join(
        dumps(random_game(seed), "json").replace("\n", "") + "\n" for seed in range(200)
    )
    few = scoring("a.jsonl", games, "200 valid", "--jobs", "1")
    many = scoring("a.jsonl", games * 10, "2000 valid", "--jobs", "1")
    report("2,000 games against 200, one process", many, few)
    report("2,000 games, all cores against one", scoring("a.jsonl", games * 10, "2000 valid"), many)
    one = scoring("a.yaml", dumps(random_game(1)), "Winner")
    for name, text in PAST_A_LIMIT.items():
        report(f"refusing {name}, against a game", scoring("a.yaml", text, "too-large"), one)


if __name__ == "__main__":
    main()
