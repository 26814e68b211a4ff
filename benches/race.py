"""Race one solver on our models against other models of the same puzzles.

    python3 benches/race.py [FOLDER] [--solver NAME] [--against NAME=COMMAND]...
        [--rival NAME BUILD SOLVE]... [--plot FILE.svg]

Every model of a puzzle is solved in turn, on one thread and with the solver's default options.
A time is CPU seconds, and a run that reaches the limit counts as the limit. Only our side is
charged for building its model. Every grid of the solver is decoded and checked against the rules.
A rival is another solver on a model of its own, and is only timed.
"""

from __future__ import annotations

import argparse
import csv
import json
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from measure import PROGRAM, ROOT, fill, run, table
from plot import solved_against_time

GUROBI = (
    "import gurobipy; m = gurobipy.read('model.mps'); m.Params.Threads = 1; "
    "m.optimize(); m.write('out.json')"
)
SOLVERS = {
    "highs": "highs model.mps --parallel off --solution_file out.sol",
    "cbc": "cbc model.mps -solve -solution out.sol",
    "scip": "scip -q -c 'read model.mps optimize write solution out.sol quit'",
    "gurobi": shlex.join([sys.executable, "-c", GUROBI]),
    "cadical": "cadical -q -w out.sol model.cnf",
}
OURS = {"default": [], "presolve": ["--presolve"]}
SAT_STATUSES = (10, 20)
SHIFT = 0.1
"""Added to every time within a mean, so that a few milliseconds do not count as a large ratio."""


@dataclass
class Result:
    puzzle: str
    family: str
    finished_by_presolve: bool
    seconds: dict[str, float]
    """By model. A model that the solver refused, as a free licence does, is missing."""


def compile_ours(program: Path, puzzle: Path, flags: list[str], model: Path) -> float:
    usage = run([program, "compile", puzzle, "-o", model, "--allow-infeasible", *flags])
    if usage.status != 0:
        sys.exit(f"{puzzle} does not compile")
    return usage.seconds


def solve(options: argparse.Namespace, puzzle: Path, folder: Path) -> float | None:
    for stale in folder.glob("out.*"):
        stale.unlink()
    usage = run(shlex.split(SOLVERS[options.solver]), folder, options.limit)
    solution = next(folder.glob("out.*"), None)
    if usage.status == -signal.SIGKILL:  # what reaching the limit sends
        return float(options.limit)
    if solution is None:
        return None
    command = [options.program, "decode", puzzle, solution, "--json"]
    answer = subprocess.run(command, capture_output=True, text=True, check=False)
    if json.loads(answer.stdout)["status"] == "unknown":
        sys.exit(f"{puzzle}: the solver's answer is not a solution\n{answer.stderr}")
    return usage.seconds


def time_rival(options: argparse.Namespace, puzzle: Path, build: str, command: str) -> float:
    with TemporaryDirectory() as name:
        if run(fill(build, puzzle=puzzle), Path(name)).status != 0:
            sys.exit(f"{puzzle}: `{build}` failed")
        usage = run(shlex.split(command), Path(name), options.limit)
    # A rival that starts its own solver does not end by the signal itself.
    if usage.status == -signal.SIGKILL or usage.seconds > 0.9 * options.limit:
        return float(options.limit)
    if usage.status not in (0, *SAT_STATUSES):
        sys.exit(f"{puzzle}: `{command}` failed")
    return usage.seconds


def is_finished_by_presolve(program: Path, puzzle: Path) -> bool:
    flags = ["--format", "mps", "--presolve", "--allow-infeasible"]
    command = [str(program), "compile", str(puzzle), *flags]
    return b"\n UP BND x_" not in subprocess.run(command, capture_output=True, check=True).stdout


def race(options: argparse.Namespace, puzzle: Path, family: str) -> Result:
    result = Result(puzzle.stem, family, is_finished_by_presolve(options.program, puzzle), {})
    for label, build, command in options.rival:
        result.seconds[label] = time_rival(options, puzzle, build, command)
    with TemporaryDirectory() as name:
        model = Path(name) / ("model.cnf" if options.solver == "cadical" else "model.mps")
        for label in [*options.against, *OURS]:
            charged = 0.0
            if label in OURS:
                charged = compile_ours(options.program, puzzle, OURS[label], model)
            elif run(fill(options.against[label], puzzle=puzzle, model=model)).status != 0:
                sys.exit(f"{puzzle}: no {label} model")
            if (seconds := solve(options, puzzle, model.parent)) is not None:
                result.seconds[label] = min(charged + seconds, options.limit)
    times = " ".join(f"{label} {seconds:.3f}" for label, seconds in result.seconds.items())
    print(f"{result.puzzle:50} {times}", file=sys.stderr, flush=True)
    return result


def mean(results: Sequence[Result], label: str) -> float:
    return geometric_mean([result.seconds[label] + SHIFT for result in results]) - SHIFT


def report(results: list[Result], baselines: list[str], limit: float) -> str:
    labels = [*baselines, *OURS]
    groups = {"all": results}
    for family in sorted({result.family for result in results} - {""}):
        groups[family] = [result for result in results if result.family == family]
    groups["finished by presolve"] = [r for r in results if r.finished_by_presolve]
    groups["left open by presolve"] = [r for r in results if not r.finished_by_presolve]
    pairs = [(ours, theirs) for theirs in baselines for ours in OURS]

    def row(name: str, group: list[Result]) -> list[str]:
        solved = {label: sum(r.seconds[label] < limit for r in group) for label in labels}
        times = [f"{mean(group, label):.3f} ({solved[label]})" for label in labels]
        ratios = [f"{mean(group, theirs) / mean(group, ours):.1f}x" for ours, theirs in pairs]
        return [f"{name} ({len(group)})", *times, *ratios]

    header = ["Puzzles", *labels, *(f"{ours} against {theirs}" for ours, theirs in pairs)]
    return table(header, (row(name, group) for name, group in groups.items() if group))


def families(folder: Path) -> dict[Path, str]:
    """The puzzles, with the families that an `expected.tsv` beside them gives."""
    listing = folder / "expected.tsv"
    if not listing.exists():
        return dict.fromkeys(sorted(folder.rglob("*.sudoku")), "")
    rows = csv.DictReader(listing.read_text().splitlines(), delimiter="\t")
    return {folder / f"{row['name']}.sudoku": row["family"] for row in rows}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "examples")
    parser.add_argument("--solver", choices=SOLVERS, default="highs")
    parser.add_argument(
        "--against",
        action="append",
        metavar="NAME=COMMAND",
        help="a command that writes {model} for {puzzle}; by default, our textbook formulation",
    )
    parser.add_argument(
        "--rival",
        action="append",
        nargs=3,
        default=[],
        metavar=("NAME", "BUILD", "SOLVE"),
        help="two commands, run in an empty folder: one builds from {puzzle}, and one is timed",
    )
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--limit", type=int, default=10, metavar="SECONDS")
    parser.add_argument("--every", type=int, default=1, metavar="K", help="every Kth puzzle")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="start at the Nth")
    parser.add_argument("--jobs", type=int, default=1, help="puzzles at a time")
    parser.add_argument("--plot", type=Path, help="draw puzzles solved against time, as SVG")
    parser.add_argument("--json", type=Path, help="keep every time")
    options = parser.parse_args()
    program = shlex.quote(str(options.program))
    textbook = f"{program} compile {{puzzle}} -o {{model}} --formulation textbook"
    options.against = dict(
        text.split("=", 1) for text in options.against or [f"textbook={textbook}"]
    )
    return options


def main() -> None:
    options = arguments()
    puzzles = list(families(options.folder.resolve()).items())[options.skip :: options.every]
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(lambda entry: race(options, *entry), puzzles))
    if options.json:
        options.json.write_text(json.dumps([asdict(result) for result in results]))
    baselines = [*(rival[0] for rival in options.rival), *options.against]
    labels = [*baselines, *OURS]
    complete = [result for result in results if len(result.seconds) == len(labels)]
    print(report(complete, baselines, options.limit))
    print(f"{len(results) - len(complete)} left out, because the solver refused a model")
    if options.plot:
        times = {label: [result.seconds[label] for result in complete] for label in labels}
        options.plot.write_text(solved_against_time(times, options.limit))


if __name__ == "__main__":
    main()
