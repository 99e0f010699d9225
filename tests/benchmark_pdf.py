#!/usr/bin/env python3
"""Measure what PDFs cost, beside plain typst. docs/reference/performance.md has the method.

Needs Python 3.11, Linux or macOS, and the programs typst 0.15 and pandoc.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROUNDS = 5
EXERCISES = Path(__file__).resolve().parent.parent / "exercises"
HEADER = 'format = 1\nid = "timing"\ntitle = "Timing"\n'


@dataclass
class Cost:
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu_seconds:.2f} CPU seconds, {self.megabytes:.0f} MB"


def cost(folder: Path, *command: str | Path) -> Cost:
    with tempfile.TemporaryFile() as said:
        child = subprocess.Popen(command, cwd=folder, stdout=said, stderr=said)
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            said.seek(0)
            sys.exit(said.read().decode())
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, peak)


def tasks_of(*names: str) -> str:
    texts = [(EXERCISES / f"{name}.toml").read_text(encoding="utf-8") for name in names]
    return "".join(text[text.index("\n[[task]]") :] for text in texts)


def compare_with_plain_typst(binary: Path, folder: Path) -> None:
    tasks = tasks_of("exercise13", "pursuit", "flocking", "moon")
    (folder / "long.toml").write_text(HEADER + tasks, encoding="utf-8")
    cost(folder, binary, "solve", "long.toml", "-o", "plain.md")
    cost(folder, "pandoc", "plain.md", "--from=gfm", "--standalone", "--output=plain.typ")
    ours, plain = [], []
    for _ in range(1 + ROUNDS):
        ours.append(cost(folder, binary, "solve", "long.toml", "-o", "ours.pdf"))
        plain.append(cost(folder, "typst", "compile", "--ignore-system-fonts", "plain.typ"))
    for unit in ("cpu_seconds", "megabytes"):
        pairs = [(getattr(a, unit), getattr(b, unit)) for a, b in zip(ours[1:], plain[1:])]
        own, ratio = median(a for a, _ in pairs), median(a / b for a, b in pairs)
        print(f"a solution, {unit}: {own:.2f}, or {ratio:.2f} times plain typst's")


def measure_class(binary: Path, folder: Path, teams: int) -> None:
    """Every team has its own numbers and answers nothing, so it gets the whole working back."""
    tasks = tasks_of("interception").replace("[[task]]\n", "[[task]]\nvary = true\n")
    (folder / "class.toml").write_text(HEADER + tasks, encoding="utf-8")
    (folder / "roster.csv").write_text("id\n" + "".join(f"team{n}\n" for n in range(teams)))
    issued = cost(folder, binary, "issue", "class.toml", "--roster=roster.csv", "--out=issued")
    print(f"{teams} worksheets: {issued}")
    (folder / "in").mkdir()
    for answers in folder.glob("issued/*/answers.toml"):
        answers.rename(folder / "in" / f"{answers.parent.name}.toml")
    graded = cost(folder, binary, "grade", "class.toml", "in", "--out=out", "--feedback=pdf")
    print(f"{teams} feedback files: {graded}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of steersheet")
    parser.add_argument("--teams", type=int, default=100, help="teams in the class")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        compare_with_plain_typst(arguments.binary.resolve(), Path(name))
        measure_class(arguments.binary.resolve(), Path(name), arguments.teams)
    print(f"cores: {os.cpu_count()}, load: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
