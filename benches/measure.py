"""Running a command and measuring it, for the benchmarks beside this file."""

from __future__ import annotations

import math
import os
import resource
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "target" / "release" / "sudokuc"


@dataclass(frozen=True)
class Usage:
    status: int
    seconds: float
    """CPU time, user and system, of the whole process."""
    megabytes: float
    """Peak resident memory."""


def run(
    command: Sequence[object],
    folder: Path | None = None,
    cpu_limit: float | None = None,
    output: Path | None = None,
) -> Usage:
    """Runs a command. A limit on CPU time, unlike one on the clock, is fair on a busy machine."""
    with open(output or os.devnull, "wb") as sink:
        child = subprocess.Popen(
            [str(word) for word in command],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=sink,
            stderr=subprocess.DEVNULL,
        )
        if cpu_limit is not None:
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (math.ceil(cpu_limit),) * 2)
        _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    return Usage(child.returncode, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def fill(template: str, **paths: Path) -> list[str]:
    """Splits a command line into words, and then puts a path in place of each `{name}`."""
    return [word.format(**paths) for word in shlex.split(template)]


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table, with all columns but the first set to the right."""
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "".join("| " + " | ".join(map(str, line)) + " |\n" for line in lines)
