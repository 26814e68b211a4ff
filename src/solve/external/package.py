"""Runs a solver's pip package as if it were the solver's program.

Arguments: the package, a file to make if it is installed, the model file, the settings file, and
the solution file to write. With the package alone, the exit status says whether it is installed.
"""

import sys
from collections.abc import Iterator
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


def cp_model(path: str) -> Iterator[str]:
    """One of our CNF or OPB files as CP-SAT's model, in which variable N has the index N - 1."""

    def terms(words: list[str]) -> str:
        indices = [int(name[1:]) - 1 for name in words[1::2]]
        return f"vars: {indices} coeffs: {[*map(int, words[::2])]}"

    for line in Path(path).read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["p", "cnf", count, _] | ["*", "#variable=", count, *_]:
                yield "variables { domain: [0, 1] }" * int(count)
            case ["c" | "*", *_]:
                pass
            case ["min:", *words, ";"]:
                yield f"objective {{ {terms(words)} }}"
            case [*words, sense, low, ";"]:
                high = low if sense == "=" else 2**63 - 1
                yield f"constraints {{ linear {{ {terms(words)} domain: [{low}, {high}] }} }}"
            case [*words, "0"]:
                # The negation of the index I is -I - 1, so a negative literal stays as it is.
                literals = [number - (number > 0) for number in map(int, words)]
                yield f"constraints {{ bool_or {{ literals: {literals} }} }}"


def ortools(model: str, settings: str, solution: str) -> None:
    # The module `cp_model` around these takes half a second more to import.
    from ortools.sat.python.cp_model_helper import CpModelProto, SatParameters, SolveWrapper

    parameters, proto, solver = SatParameters(), CpModelProto(), SolveWrapper()
    for line in Path(settings).read_text(encoding="utf-8").splitlines():
        if not parameters.merge_text_format(line):
            sys.exit(1)
    if not proto.parse_text_format("\n".join(cp_model(model))):
        sys.exit(1)
    solver.set_parameters(parameters)
    response = solver.solve(proto)
    if response.status.name == "MODEL_INVALID":
        sys.exit(f"MODEL_INVALID: {response.solution_info}")
    Path(solution).write_text(str(response), encoding="utf-8")


if __name__ == "__main__":
    package, *paths = sys.argv[1:]
    if find_spec(package) is None:
        sys.exit(1)
    if package == "ortools":
        # This fails before 9.15.
        from ortools.sat.python.cp_model_helper import CpModelProto  # noqa: F401
    if not paths:
        sys.exit(0)
    found, *files = paths
    Path(found).touch()
    {run.__name__: run for run in (highspy, pyscipopt, gurobipy, ortools)}[package](*files)
