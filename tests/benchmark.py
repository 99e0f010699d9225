#!/usr/bin/env python3
"""Measure `steersheet grade` on an invented class. docs/performance.md has the method.

Needs Python 3.11 and Linux or macOS. It reports figures, and fails only on wrong output.
"""

import argparse
import hashlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 5

SHEET = """\
format = 1
id = "timing"
title = "Timing"

[[task]]
id = "T1"
kind = "seek_flee"
points = 4
agent = { position = [1, 1] }
target = { position = [7, 9] }
max_speed = 5
max_acceleration = 2

[[task]]
id = "T2"
kind = "intercept"
points = 4
agent = { position = [1, 2], heading_deg = 90 }
target = { position = [4, 6] }
"""

# The least that a program must do before it can mark anything.
PARSE_ONLY = """\
import pathlib, sys, tomllib
for path in pathlib.Path(sys.argv[1]).iterdir():
    tomllib.loads(path.read_text(encoding="utf-8"))
"""


def answer_file(number: int, dice: random.Random) -> str:
    """A third start from a wrong difference and carry it on; a quarter type calculations."""
    x, y = (6, 8) if dice.random() < 2 / 3 else (6, dice.randint(-12, 7))
    length = round((x * x + y * y) ** 0.5, 3)
    calculates = dice.random() < 1 / 4

    def towards(size: int) -> str:
        if calculates:
            return f'"{size}/{length} * ({x}, {y})"'
        return f"[{size * x / length:.3f}, {size * y / length:.3f}]"

    local, turn, flee = dice.choice(3 * [("4, -3", "right", "left")] + [("-4, 3", "left", "right")])
    tasks = {
        "T1": {
            "difference": f"[{x}, {y}]",
            "distance": length,
            "direction": towards(1),
            "seek_kinematic": towards(5),
            "flee_kinematic": towards(-5),
            "seek_dynamic": towards(2),
            "flee_dynamic": towards(-2),
        },
        "T2": {
            "difference": "[3, 4]",
            "local": f"[{local}]",
            "turn": f'"{turn}"',
            "flee_turn": f'"{flee}"',
        },
    }
    lines = ['sheet = "timing"', f'members = ["Invented {number}"]']
    for task, answers in tasks.items():
        lines.append(f"\n[{task}]")
        lines += (f"# Your {key}.\n{key} = {answer}" for key, answer in answers.items())
    return "\n".join(lines) + "\n"


def invent_class(root: Path, size: int) -> Path:
    folder, dice = root / f"class{size}", random.Random(size)
    folder.mkdir()
    for number in range(size):
        (folder / f"{number}.toml").write_text(answer_file(number, dice), encoding="utf-8")
    return folder


@dataclass
class Run:
    seconds: float
    megabytes: float
    lines: int
    digest: str


def run(*command: object, threads: int | None = None) -> Run:
    environment = os.environ | ({"RAYON_NUM_THREADS": str(threads)} if threads else {})
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        began = time.perf_counter()
        child = subprocess.Popen(list(map(str, command)), stdout=out, stderr=err, env=environment)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - began
        out.seek(0)
        err.seek(0)
        if status != 0:
            sys.exit(err.read().decode())
        printed = out.read()
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(seconds, peak, printed.count(b"\n"), hashlib.sha256(printed).hexdigest())


def measure_grading(grade: list[object], root: Path, size: int) -> None:
    whole, tenth = invent_class(root, size), invent_class(root, size // 10)
    commands = [
        [*grade, whole, "--format", "csv"],
        [*grade, tenth, "--format", "csv"],
        [sys.executable, "-c", PARSE_ONLY, whole],
    ]
    # Taking turns spreads other load over all three. The first round fills the file cache.
    rounds = [[run(*command) for command in commands] for _ in range(1 + ROUNDS)][1:]
    runs = [ours for ours, _, _ in rounds] + [run(*commands[0], threads=n) for n in (1, 7)]
    if len({each.digest for each in runs}) > 1 or runs[0].lines != size + 1:
        sys.exit("the gradebook lacks rows, or differs between runs")

    median = statistics.median
    print(f"{size} submissions: {median(a.seconds for a, _, _ in rounds):.2f} s")
    print(f"peak memory: {max(a.megabytes for a, _, _ in rounds):.0f} MB")
    print(f"times as fast as parsing: {median(c.seconds / a.seconds for a, _, c in rounds):.1f}")
    print(f"times as long as a tenth: {median(a.seconds / b.seconds for a, b, _ in rounds):.1f}")


def measure_feedback(grade: list[object], root: Path, file_format: str) -> None:
    for size in (30, 100, 300):
        handed_in, out = invent_class(root, size), root / f"out{size}"
        done = run(*grade, handed_in, "--out", out, "--feedback", file_format)
        print(f"{size} feedback files: {done.seconds:.2f} s, {done.megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build of steersheet")
    parser.add_argument("--size", type=int, default=10_000, help="submissions in the class")
    parser.add_argument("--feedback", choices=["html", "pdf"], help="measure --out instead")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        sheet = Path(name, "timing.toml")
        sheet.write_text(SHEET, encoding="utf-8")
        grade = [arguments.binary, "grade", sheet]
        if arguments.feedback:
            measure_feedback(grade, Path(name), arguments.feedback)
        else:
            measure_grading(grade, Path(name), arguments.size)
    print(f"cores: {os.cpu_count()}, load: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
