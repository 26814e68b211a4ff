"""Time every command, as a whole process, on small and large puzzles made for the purpose.

    python3 benches/commands.py [--against COMMAND] [--list FILE] [--lines N]

`--against` is another compiler to run beside `compile`: a command that writes {model} for {puzzle}.
`--list` is a file of one-line puzzles, checked beside `qqwing`. Peak memory needs GNU `time`.
"""

from __future__ import annotations

import argparse
import math
import random
import shlex
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import PROGRAM, Usage, fill, run, table

Grid = list[list[int]]
COMMANDS = {
    "compile": "compile {puzzle} -o {model}",
    "`--presolve`": "compile {puzzle} -o {model} --presolve",
    "CNF": "compile {puzzle} -o {clauses}",
    "decode": "decode {puzzle} {solution}",
    "solve": "solve {puzzle} --time-limit 5",
    "check": "check {puzzle} --time-limit 5",
    "count": "count {puzzle} --time-limit 5 --limit 1000",
    "candidates": "candidates {puzzle} --time-limit 5",
    "rate": "rate {puzzle}",
    "render": "render {puzzle} -o {picture}",
    "convert": "convert {puzzle}",
}


def shuffled_grid(side: int, rng: random.Random) -> Grid:
    box = math.isqrt(side)

    def order() -> list[int]:
        bands = rng.sample(range(box), box)
        return [band * box + k for band in bands for k in rng.sample(range(box), box)]

    digits, columns = rng.sample(range(1, side + 1), side), order()
    return [[digits[(r % box * box + r // box + c) % side] for c in columns] for r in order()]


def givens(grid: Grid, share: float, rng: random.Random) -> list[str]:
    rows = [" ".join(str(d) if rng.random() < share else "." for d in row) for row in grid]
    return ["givens {", *rows, "}"]


def cage(grid: Grid, row: int, columns: Sequence[int]) -> str:
    cells = " ".join(f"r{row + 1}c{c + 1}" for c in columns)
    return f"cage {sum(grid[row][c] for c in columns)}: {cells}"


def killer(grid: Grid, rng: random.Random) -> list[str]:
    """Cages of two to four cells that cover each row."""
    cages = []
    for row in range(len(grid)):
        start = 0
        while start < len(grid):
            end = min(start + rng.randint(2, 4), len(grid))
            cages.append(cage(grid, row, range(start, end)))
            start = end
    return cages


def skyscrapers(grid: Grid) -> list[str]:
    clues = []
    for k, row in enumerate(grid, 1):
        seen = sum(digit == max(row[: i + 1]) for i, digit in enumerate(row))
        clues.append(f"skyscraper {seen}: r{k}c1..r{k}c{len(row)}")
    return clues


def puzzles(rng: random.Random) -> dict[str, tuple[Grid, list[str]]]:
    """Each with one of its solutions. Large grids have enough givens to be within reach."""
    made = {}
    for side, share in [(4, 0.4), (9, 0.4), (16, 0.5), (25, 0.6), (49, 0.7), (64, 0.75)]:
        grid = shuffled_grid(side, rng)
        made[f"{side}x{side}"] = grid, givens(grid, share, rng)
    for side, share in [(9, 0.15), (25, 0.45)]:
        grid = shuffled_grid(side, rng)
        made[f"{side}x{side} killer"] = grid, givens(grid, share, rng) + killer(grid, rng)
    grid = shuffled_grid(9, rng)
    made["9x9 skyscrapers"] = grid, givens(grid, 0.25, rng) + skyscrapers(grid)
    many = [cage(grid, rng.randrange(9), rng.sample(range(9), 3)) for _ in range(300)]
    made["9x9, 300 cages"] = grid, many
    return made


def timed(command: Sequence[object], folder: Path) -> str:
    usage = best_of(command, folder)
    return f"{1000 * usage.seconds:.1f} ({usage.megabytes:.0f})" if usage.status in (0, 1) else "-"


def best_of(command: Sequence[object], folder: Path) -> Usage:
    """The least time of a few runs. A child of this script would report the script's own memory."""
    peak = folder / "peak"
    first = run(["time", "-qf%M", "-o", peak, *command], cpu_limit=20)
    repeats = 10 if first.seconds < 0.05 else 2 if first.seconds < 1 else 0
    seconds = min([first.seconds, *(run(command).seconds for _ in range(repeats))])
    return Usage(first.status, seconds, int(peak.read_text()) / 1024)


def write_solution(grid: Grid, path: Path) -> None:
    cells = product(range(len(grid)), repeat=3)
    lines = (f"x_{r + 1}_{c + 1}_{d + 1} {int(grid[r][c] == d + 1)}\n" for r, c, d in cells)
    path.write_text("# Objective value = 0\n" + "".join(lines))


def single_puzzles(options: argparse.Namespace, folder: Path) -> None:
    names = {"puzzle": "p.sudoku", "model": "m.mps", "solution": "s.sol", "picture": "p.svg"}
    names["clauses"] = "m.cnf"
    paths = {key: folder / name for key, name in names.items()}
    rows, compared = [], []
    for name, (grid, clues) in puzzles(random.Random(options.seed)).items():
        box = math.isqrt(len(grid))
        paths["puzzle"].write_text("\n".join([f"grid {len(grid)}", f"box {box}x{box}", *clues, ""]))
        write_solution(grid, paths["solution"])
        commands = [[options.program, *fill(line, **paths)] for line in COMMANDS.values()]
        rows.append([name, *(timed(command, folder) for command in commands)])
        if options.against:
            ours = best_of(commands[0], folder)
            theirs = best_of(fill(options.against, **paths), folder)
            sizes = [f"{1000 * u.seconds:.1f} ({u.megabytes:.0f})" for u in (ours, theirs)]
            ratios = theirs.seconds / ours.seconds, theirs.megabytes / ours.megabytes
            compared.append([name, *sizes, *(f"{ratio:.0f}x" for ratio in ratios)])
    print(table(["ms (MB)", *COMMANDS], rows))
    if compared:
        print(table(["ms (MB)", "compile", "the other", "faster", "smaller"], compared))


def lists(options: argparse.Namespace, folder: Path) -> None:
    made, long = folder / "made.txt", folder / "long.txt"
    run([options.program, "generate", "--count", 1000, "--seed", 1, "--to", "line"], output=made)
    long.write_text(made.read_text() * (options.lines // 1000))
    rows = []
    for command in ("solve", "check", "count"):
        usage = timed([options.program, command, long, "--jobs", 1], folder)
        rows.append([f"{command}, {options.lines} lines", usage])
    if options.list:
        check = [options.program, "check", options.list, "--jobs", 1]
        peer = f"exec qqwing --solve --count-solutions < {shlex.quote(str(options.list))}"
        rows.append([f"check {options.list.name}", timed(check, folder)])
        rows.append([f"qqwing on {options.list.name}", timed(["sh", "-c", peer], folder)])
    print(table(["Lists", "ms (MB)"], rows))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--against", metavar="COMMAND")
    parser.add_argument("--list", type=Path, metavar="FILE")
    parser.add_argument("--lines", type=int, default=1_000_000, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        single_puzzles(options, Path(folder))
        lists(options, Path(folder))


if __name__ == "__main__":
    main()
