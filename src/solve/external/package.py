"""Runs a solver's pip package as if it were the solver's program.

Arguments: the package, a file to make if it is installed, the model file, the settings file, and
the solution file to write.
"""

import sys
from importlib.util import find_spec
from pathlib import Path


def highspy(model: str, settings: str, solution: str) -> None:
    from highspy import Highs, HighsStatus

    solver = Highs()
    if HighsStatus.kError in (solver.readOptions(settings), solver.readModel(model)):
        sys.exit(1)
    solver.run()
    solver.writeSolution(solution, 0)


def pyscipopt(model: str, settings: str, solution: str) -> None:
    from pyscipopt import Model

    solver = Model()
    solver.readParams(settings)
    solver.readProblem(model)
    solver.optimize()
    # The package's own writer leaves the status out.
    words = {
        "optimal": "optimal solution found",
        "inforunbd": "infeasible",
        "timelimit": "time limit reached",
    }
    status = solver.getStatus()
    values = "no solution available\n"
    if solver.getNSols() > 0:
        solver.writeBestSol(solution)
        values = Path(solution).read_text()
    Path(solution).write_text(f"solution status: {words.get(status, status)}\n{values}")


def gurobipy(model: str, settings: str, solution: str) -> None:
    from gurobipy import GRB, GurobiError, read

    try:
        solver = read(model)
        solver.read(settings)
        solver.optimize()
        solver.write(solution)
    except GurobiError as error:
        too_large = error.errno == GRB.Error.SIZE_LIMIT_EXCEEDED
        sys.exit(f"{error}\na presolved model is smaller" if too_large else str(error))


if __name__ == "__main__":
    package, found, *files = sys.argv[1:]
    if find_spec(package) is None:
        sys.exit(1)
    Path(found).touch()
    {"highspy": highspy, "pyscipopt": pyscipopt, "gurobipy": gurobipy}[package](*files)
