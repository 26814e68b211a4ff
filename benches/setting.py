"""Measures `sudokuc generate` and `sudokuc rate`, beside qqwing, and prints a Markdown table.

Times are CPU seconds on one core, except that of `rate`, which the program reports for each puzzle.
"""

import argparse
import bisect
import json
import random
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from measure import PROGRAM, table

GRADES = ("simple", "easy", "intermediate", "expert")

Row = tuple[str, str]


class Rating(TypedDict):
    score: float
    level: str
    givens: int
    seconds: float


@dataclass
class Run:
    out: str
    err: str
    seconds: float


def run(command: Sequence[str], text: str = "") -> Run:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = cpu()
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return Run(done.stdout, done.stderr, cpu() - before)


def spearman(xs: Sequence[float], ys: Sequence[float]) -> float:
    """The correlation of the ranks, where ties share their mean rank."""

    def ranks(values: Sequence[float]) -> list[int]:
        order = sorted(values)
        return [bisect.bisect_left(order, v) + bisect.bisect_right(order, v) for v in values]

    return statistics.correlation(ranks(xs), ranks(ys))


def rate(program: str, puzzles: Sequence[str]) -> list[Rating]:
    out = run([program, "rate", "-", "--json", "--jobs", "1"], "\n".join(puzzles) + "\n").out
    return [json.loads(line) for line in out.splitlines()]


def agreement(name: str, ratings: Sequence[Rating], truth: Sequence[float]) -> Row:
    score = spearman([rating["score"] for rating in ratings], truth)
    givens = spearman([-rating["givens"] for rating in ratings], truth)
    return (
        f"Spearman with {name} ({len(truth)} puzzles)",
        f"{score:.3f}; fewest givens {givens:.3f}",
    )


def disguised(puzzle: str, chance: random.Random) -> str:
    """The same 9x9, relabelled, mirrored and transposed."""
    labels = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
    return "".join(puzzle[9 * c + 8 - r] for r in range(9) for c in range(9)).translate(labels)


def classics(program: str, count: int) -> Iterator[Row]:
    many = 10 * count
    ours = run([program, "generate", f"--count={many}", "--seed=1", "--jobs=1"]).seconds / many
    theirs = run(["qqwing", "--generate", str(count), "--one-line"]).seconds / count
    yield "Generate a classic 9x9, mean", f"{1000 * ours:.3f} ms"
    yield "The same with qqwing", f"{1000 * theirs:.2f} ms, {theirs / ours:.1f} times as long"


def others(program: str, seeds: int) -> Iterator[Row]:
    for name, template, clues in [
        ("9x9 killer", "grid 9", "killer"),
        ("9x9 kropki", "grid 9", "kropki"),
        ("16x16", "grid 16", "givens"),
    ]:
        command = [program, "generate", "-", "--clues", clues, "--seed"]
        runs = [run([*command, str(seed)], template) for seed in range(seeds)]
        times = [one.seconds for one in runs]
        figure = f"{statistics.median(times):.3f} s; slowest {max(times):.3f} s"
        if unproved := sum("may not be minimal" in one.err for one in runs):
            figure += f"; {unproved} not proved minimal"
        yield f"Generate a {name}, median of {seeds}", figure


def graded(program: str, count: int) -> Iterator[Row]:
    def of_grade(grade: str) -> list[str]:
        command = ["qqwing", "--generate", str(count), "--difficulty", grade, "--one-line"]
        return run(command).out.split()

    ratings = rate(program, [puzzle for grade in GRADES for puzzle in of_grade(grade)])
    truth = [grade for grade in range(len(GRADES)) for _ in range(count)]
    yield agreement("qqwing's grades", ratings, truth)


def rated(program: str, path: Path) -> Iterator[Row]:
    lines = [line.split() for line in path.read_text().splitlines() if line.strip()]
    puzzles, truth = [line[0] for line in lines], [float(line[1]) for line in lines]
    ratings = rate(program, puzzles)
    yield agreement("the list's odd lines, tuned on", ratings[0::2], truth[0::2])
    yield agreement("the list's even lines, held out", ratings[1::2], truth[1::2])
    median = statistics.median(rating["seconds"] for rating in ratings)
    yield "Rate a puzzle of the list, median", f"{1000 * median:.2f} ms"

    chance = random.Random(1)
    pairs = list(zip(ratings, rate(program, [disguised(p, chance) for p in puzzles]), strict=True))
    shifts = [abs(a["score"] - b["score"]) for a, b in pairs]
    moved = sum(a["level"] != b["level"] for a, b in pairs)
    figure = f"{shifts.count(0)} of {len(shifts)} equal; largest change {max(shifts):.2f}"
    yield "Scores after relabelling and reflecting", f"{figure}; {moved} change level"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rated", nargs="?", type=Path, help="lines of a 9x9 and its known rating")
    parser.add_argument("--program", default=str(PROGRAM))
    parser.add_argument("--classics", type=int, default=500, help="puzzles that qqwing makes")
    parser.add_argument("--seeds", type=int, default=21, help="puzzles of each other kind")
    parser.add_argument("--per-grade", type=int, default=100, help="puzzles of each qqwing grade")
    options = parser.parse_args()

    program = options.program
    parts = [
        classics(program, options.classics),
        others(program, options.seeds),
        graded(program, options.per_grade),
    ]
    if options.rated:
        parts.append(rated(program, options.rated))
    print(table(["Measure", "Result"], (row for part in parts for row in part)))


if __name__ == "__main__":
    main()
