"""Judges the claims in `claims.json` about the model files beside it, with HiGHS."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from highspy import Highs, HighsModelStatus, HighsStatus

Grid = list[list[int]]

SETTINGS: dict[str, bool | int | float] = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_detect_symmetry": False,
    "mip_pool_soft_limit": 1,
}


@dataclass
class Claim:
    model: str
    about: str
    infeasible: bool = False
    admits: list[Grid] = field(default_factory=list)
    refuses: list[Grid] = field(default_factory=list)
    best: list[Grid] = field(default_factory=list)


class Model:
    def __init__(self, solver: Highs, path: str) -> None:
        assert solver.readModel(path) == HighsStatus.kOk, path
        self.solver = solver
        model = solver.getLp()
        self.bounds = list(zip(model.col_lower_, model.col_upper_, strict=True))
        # The row and column of each `v_R_C`, and with them the digit of each `x_R_C_D`.
        self.cells = {
            index: [int(number) for number in name.split("_")[1:]]
            for index, name in enumerate(model.col_names_)
            if name.startswith(("x_", "v_"))
        }

    def solve(self) -> Grid | None:
        self.solver.run()
        status = self.solver.getModelStatus()
        if status == HighsModelStatus.kInfeasible:
            return None
        assert status == HighsModelStatus.kOptimal, status
        values = self.solver.getSolution().col_value
        rows: dict[int, dict[int, int]] = {}
        for index, (row, column, *digit) in self.cells.items():
            if not digit or values[index] > 0.5:
                rows.setdefault(row, {})[column] = digit[0] if digit else round(values[index])
        return [[digit for _, digit in sorted(row.items())] for _, row in sorted(rows.items())]

    def admits(self, grid: Grid) -> bool:
        for index, (row, column, *digit) in self.cells.items():
            held = grid[row - 1][column - 1]
            value = int(held == digit[0]) if digit else held
            low, high = self.bounds[index]
            if not low <= value <= high:
                return False
            self.solver.changeColBounds(index, value, value)
        return self.solve() == grid


def faults(claim: Claim, model: Model) -> Iterator[str]:
    if claim.infeasible and (grid := model.solve()):
        yield f"admits {grid}, which is no solution"
    if claim.best and (grid := model.solve()) not in claim.best:
        yield f"has the optimum {grid}, and not {claim.best[0]}"
    yield from (f"loses the solution {grid}" for grid in claim.admits if not model.admits(grid))
    yield from (
        f"admits {grid}, which is no solution" for grid in claim.refuses if model.admits(grid)
    )


def main() -> None:
    solver = Highs()
    for name, value in SETTINGS.items():
        solver.setOptionValue(name, value)
    claims = [Claim(**claim) for claim in json.loads(Path("claims.json").read_text())]
    failed = 0
    for claim in claims:
        if fault := next(faults(claim, Model(solver, claim.model)), None):
            print(f"{claim.model} {fault}\n{claim.about}\n")
            failed += 1
    if failed:
        sys.exit(f"{failed} of {len(claims)} claims are false")
    print(f"{len(claims)} claims hold")


main()
