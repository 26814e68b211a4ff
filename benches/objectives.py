"""Race the engine and other solvers to a proved optimum, on puzzles made for the purpose.

    python3 benches/objectives.py [--solver NAME]... [--seed N] [--limit SECONDS]

A time is the CPU seconds of `sudokuc solve` and of the solver that it runs. A run with no proof
within the limit counts as the limit. It is an error if one solver contradicts another's proof.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from commands import givens, killer, shuffled_grid
from measure import PROGRAM, run, table
from race import SHIFT

SOLVERS = ("engine", "highs", "scip", "cbc", "glpk", "cpsat", "cadical")
CONSECUTIVE = "count(abs(a - b) = 1 for a, b in neighbour_pairs)"


@dataclass
class Result:
    value: int | None
    """That of the best grid found."""
    seconds: float | None
    """The time to a proof, if there was one within the limit."""


def cells(side: int) -> list[str]:
    return [f"r{r}c{c}" for r, c in product(range(1, side + 1), repeat=2)]


def puzzles(rng: random.Random) -> dict[str, tuple[int, list[str], str]]:
    """The side, the clues, and what to maximise. The clues leave many solutions."""

    def some(side: int, count: int) -> list[str]:
        return rng.sample(cells(side), count)

    def total(count: int) -> str:
        return " + ".join(some(9, count))

    def weighted(side: int, count: int) -> str:
        return " + ".join(f"{rng.randint(1, 20)} * {cell}" for cell in some(side, count))

    def matches() -> str:
        return " + ".join(f"({cell} = {rng.randint(1, 9)})" for cell in cells(9))

    def products(side: int, count: int) -> str:
        return " + ".join(" * ".join(some(side, 2)) for _ in range(count))

    def clued(side: int, share: float) -> list[str]:
        return givens(shuffled_grid(side, rng), share, rng)

    def cages(count: int) -> list[str]:
        return rng.sample(killer(shuffled_grid(9, rng), rng), count)

    return {
        "sum of 25 cells, empty 9x9": (9, [], total(25)),
        "sum of 20 cells, 9x9 with 18 cages": (9, cages(18), total(20)),
        "sum of 10 cells, anti-knight 9x9": (9, ["antiknight"], total(10)),
        "weighted sum, empty 6x6": (6, [], weighted(6, 36)),
        "weighted sum of 25 cells, empty 9x9": (9, [], weighted(9, 25)),
        "weighted sum, 9x9 with givens": (9, clued(9, 0.22), weighted(9, 81)),
        "weighted sum, 9x9 with 18 cages": (9, cages(18), weighted(9, 81)),
        "weighted sum, 16x16 with givens": (16, clued(16, 0.38), weighted(16, 256)),
        "count of wanted digits, empty 9x9": (9, [], matches()),
        "count of consecutive pairs, empty 6x6": (6, [], CONSECUTIVE),
        "count of consecutive pairs, 9x9 with givens": (9, clued(9, 0.3), CONSECUTIVE),
        "10 products, empty 6x6": (6, [], products(6, 10)),
        "15 products, 9x9 with givens": (9, clued(9, 0.2), products(9, 15)),
        "15 products, 9x9 with 18 cages": (9, cages(18), products(9, 15)),
    }


def solve(options: argparse.Namespace, puzzle: Path, solver: str) -> Result:
    # The CPU limit is on each process. The clock ends a solver that is run again and again.
    command = [options.program, "solve", puzzle, "--json", "--time-limit", 3 * options.limit]
    if solver != "engine":
        command += ["--solver", solver]
    output = puzzle.with_suffix(".json")
    usage = run(command, cpu_limit=options.limit, output=output)
    answer = json.loads(output.read_text() or "{}")
    if "objective" not in answer and usage.seconds < options.limit / 2:
        sys.exit(f"{solver} gives no grid: {answer}")
    proved = answer.get("proved_best") and usage.seconds < options.limit
    return Result(answer.get("objective"), usage.seconds if proved else None)


def race(options: argparse.Namespace, name: str, puzzle: Path) -> list[Result]:
    results = [solve(options, puzzle, solver) for solver in options.solver]
    print(name, *results, file=sys.stderr, flush=True)
    best = max((result.value for result in results if result.value is not None), default=None)
    if any(result.seconds is not None and result.value != best for result in results):
        sys.exit(f"{name}: a proved optimum is not the best value found")
    return results


def summary(results: Sequence[Result], limit: float) -> str:
    times = [limit if result.seconds is None else result.seconds for result in results]
    mean = geometric_mean([seconds + SHIFT for seconds in times]) - SHIFT
    return f"{mean:.2f} ({sum(result.seconds is not None for result in results)})"


def report(options: argparse.Namespace, results: dict[str, list[Result]]) -> str:
    rows = [
        [name, *("-" if result.seconds is None else f"{result.seconds:.2f}" for result in row)]
        for name, row in results.items()
    ]
    means = (summary(column, options.limit) for column in zip(*results.values(), strict=True))
    return table(["Objective", *options.solver], [*rows, [f"all ({len(rows)})", *means]])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--solver", action="append", help=f"by default, {', '.join(SOLVERS)}")
    parser.add_argument("--limit", type=int, default=5, metavar="SECONDS")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.solver = options.solver or SOLVERS

    results = {}
    with TemporaryDirectory() as folder:
        puzzle = Path(folder) / "puzzle.sudoku"
        for name, (side, clues, objective) in puzzles(random.Random(options.seed)).items():
            puzzle.write_text("\n".join([f"grid {side}", *clues, f"maximize {objective}", ""]))
            results[name] = race(options, name, puzzle)
    print(report(options, results))


if __name__ == "__main__":
    main()
