#!/usr/bin/env python3
"""Measure `steersheet grade` on an invented class. docs/reference/performance.md has the method.

Needs Python 3.11 and Linux or macOS. It reports figures, and fails only on wrong output.
"""

import argparse
import hashlib
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROUNDS = 5
# Eight tasks, one of each kind that can vary.
VARYING_SHEET = Path(__file__).parent / "cli" / "fixtures" / "week.toml"

HEADER = 'format = 1\nid = "timing"\ntitle = "Timing"\n'

SEEK_FLEE = """
[[task]]
id = "T1"
kind = "seek_flee"
points = 4
agent = { position = [1, 1] }
target = { position = [7, 9] }
max_speed = 5
max_acceleration = 2
"""

INTERCEPT = """
[[task]]
id = "T2"
kind = "intercept"
points = 4
agent = { position = [1, 2], heading_deg = 90 }
target = { position = [4, 6] }
"""

# The seven steps of SEEK_FLEE, as a teacher would write them.
FORMULA = """
[[task]]
id = "T1"
kind = "formula"
points = 4
givens = { agent = [1, 1], target = [7, 9], v_max = 5, a_max = 2 }
step = [
  { key = "difference", formula = "target - agent", weight = 0 },
  { key = "distance", formula = "length(difference)", weight = 0 },
  { key = "direction", formula = "difference / distance", weight = 0 },
  { key = "seek_kinematic", formula = "v_max * direction" },
  { key = "flee_kinematic", formula = "-seek_kinematic" },
  { key = "seek_dynamic", formula = "a_max * direction" },
  { key = "flee_dynamic", formula = "-seek_dynamic" },
]
"""

MATRICES = """
[[task]]
id = "T1"
kind = "formula"
points = 4
step = [{ key = "M", formula = "A * B" }, { key = "moved", formula = "M * p" }]

[task.givens]
A = { matrix = [[0, -1, 0, 3], [1, 0, 0, -2], [0, 0, 1, 5], [0, 0, 0, 1]] }
B = { matrix = [[2, 0, 0, 1], [0, 3, 0, 4], [0, 0, 2, -1], [0, 0, 0, 1]] }
p = [1, 2, 3, 1]
"""

SEARCH = """
[[task]]
id = "T1"
kind = "search"
points = 4
algorithm = "astar"
start = "S"
goal = "G"
edges = [
  ["S", "A", 1], ["S", "B", 5], ["S", "C", 9], ["A", "B", 1], ["B", "C", 7], ["A", "D", 2],
  ["B", "E", 2], ["C", "F", 6], ["D", "E", 8], ["E", "F", 2], ["D", "G", 8], ["E", "H", 9],
  ["F", "H", 6], ["H", "G", 1], ["C", "I", 3], ["I", "J", 4], ["J", "K", 2], ["K", "H", 5],
]
heuristic = { S = 7, A = 6, B = 7, C = 8, D = 5, E = 5, F = 4, H = 1, I = 9, J = 7, K = 5, G = 0 }
"""

# The least that a program must do before it can mark anything.
PARSE_ONLY = """\
import pathlib, sys, tomllib
for path in pathlib.Path(sys.argv[1]).iterdir():
    tomllib.loads(path.read_text(encoding="utf-8"))
"""


def answer_file(number: int, dice: random.Random, task_count: int) -> str:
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
    for task, answers in list(tasks.items())[:task_count]:
        lines.append(f"\n[{task}]")
        lines += (f"# Your {key}.\n{key} = {answer}" for key, answer in answers.items())
    return "\n".join(lines) + "\n"


def matrix_answers(dice: random.Random) -> str:
    """A third have one entry wrong and carry it on."""
    corner = -1 if dice.random() < 2 / 3 else dice.randint(0, 9)
    rows = f"[[0, -3, 0, {corner}], [2, 0, 0, -1], [0, 0, 2, 4], [0, 0, 0, 1]]"
    return f"M = {rows}\nmoved = [{corner - 6}, 1, 10, 1]\n"


def search_answers(dice: random.Random) -> str:
    """A third swap two neighbouring picks, and take another path."""
    order, path, cost = list("SADBEFG"), "S, A, D, G", 11
    if dice.random() < 1 / 3:
        at = dice.randint(1, 5)
        order[at : at + 2] = order[at + 1], order[at]
        path, cost = "S, A, B, E, F, H, G", 13
    return f'order = "{", ".join(order)}"\npath = "{path}"\ncost = {cost}\n'


def invent_class_for(root: Path, size: int, answers: Callable[[random.Random], str]) -> Path:
    folder, dice = root / answers.__name__, random.Random(size)
    folder.mkdir()
    for number in range(size):
        head = f'sheet = "timing"\nmembers = ["Invented {number}"]\n\n[T1]\n'
        write(folder / f"{number}.toml", head + answers(dice))
    return folder


def invent_class(root: Path, size: int, task_count: int = 2) -> Path:
    folder, dice = root / f"class{size}", random.Random(size)
    folder.mkdir()
    for number in range(size):
        write(folder / f"{number}.toml", answer_file(number, dice, task_count))
    return folder


def write(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8")
    return path


def output(*command: object) -> str:
    return subprocess.check_output(list(map(str, command)), encoding="utf-8")


def as_toml(value: object) -> str:
    return json.dumps("none" if value is None else value, ensure_ascii=False)


def invent_class_with_variants(binary: str, root: Path, size: int) -> list[object]:
    """Gives the command that grades it. Each team hands in the solution of one of the first
    ten, so nearly every answer is wrong and is looked for among the other variants."""
    root.mkdir()
    sheet = write(root / "week.toml", VARYING_SHEET.read_text(encoding="utf-8"))
    roster = write(root / "roster.csv", "id\n" + "".join(f"t{n}\n" for n in range(size)))
    output(binary, "issue", sheet, "--roster", roster, "--out", root / "out", "--format", "json")
    solutions = []
    for number in range(min(size, 10)):
        solved = json.loads(output(binary, "solve", sheet, f"--variant=t{number}", "--format=json"))
        lines = []
        for task in solved["tasks"]:
            lines.append(f"[{task['id']}]")
            lines += (f"{s['key']} = {as_toml(s['value'])}" for s in task["steps"])
        solutions.append("\n".join(lines) + "\n")
    folder = root / "class"
    folder.mkdir()
    for number in range(size):
        write(folder / f"t{number}.toml", solutions[number % len(solutions)])
    return [binary, "grade", sheet, folder, "--format", "csv"]


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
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
    cpu = usage.ru_utime + usage.ru_stime
    return Run(seconds, cpu, peak, printed.count(b"\n"), hashlib.sha256(printed).hexdigest())


def measure_grading(grade: list[object], root: Path, size: int, count: int) -> None:
    whole, tenth = invent_class(root, size), invent_class(root, size // 10)
    commands = [
        [*grade, whole, "--format", "csv"],
        [*grade, tenth, "--format", "csv"],
        [sys.executable, "-c", PARSE_ONLY, whole],
    ]
    # Taking turns spreads other load over all three. The first round fills the file cache.
    rounds = [[run(*command) for command in commands] for _ in range(1 + count)][1:]
    runs = [ours for ours, _, _ in rounds] + [run(*commands[0], threads=n) for n in (1, 7)]
    if len({each.digest for each in runs}) > 1 or runs[0].lines != size + 1:
        sys.exit("the gradebook lacks rows, or differs between runs")

    print(f"{size} submissions: {median(a.seconds for a, _, _ in rounds):.2f} s")
    print(f"peak memory: {max(a.megabytes for a, _, _ in rounds):.0f} MB")
    print(f"times as fast as parsing: {median(c.seconds / a.seconds for a, _, c in rounds):.1f}")
    print(f"times as long as a tenth: {median(a.seconds / b.seconds for a, b, _ in rounds):.1f}")


def take_turns(first: list[object], second: list[object], count: int) -> list[tuple[Run, Run]]:
    return [(run(*first), run(*second)) for _ in range(count)]


def measure_variants(binary: str, root: Path, size: int, count: int) -> None:
    whole = invent_class_with_variants(binary, root / "whole", size)
    tenth = invent_class_with_variants(binary, root / "tenth", size // 10)
    rounds = take_turns(whole, tenth, count)
    if any(a.lines != size + 1 for a, _ in rounds):
        sys.exit("the gradebook lacks rows")

    for teams, runs in zip((size, size // 10), zip(*rounds)):
        seconds = median(each.seconds for each in runs)
        print(f"{teams} variants: {seconds:.2f} s, {max(each.megabytes for each in runs):.0f} MB")
    ratio = median(a.cpu_seconds / b.cpu_seconds for a, b in rounds)
    print(f"times the CPU time of a tenth: {ratio:.1f}")
    done = run(*whole, "--out", root / "results")
    print(f"{size} variants with --out: {done.seconds:.2f} s, {done.megabytes:.0f} MB")


def measure_formula(binary: str, root: Path, size: int, count: int) -> None:
    def grade(name: str, task: str, folder: Path) -> list[object]:
        sheet = write(root / f"{name}.toml", HEADER + task)
        return [binary, "grade", sheet, folder, "--format", "csv"]

    seeking = invent_class(root, size, task_count=1)
    built_in = grade("built-in", SEEK_FLEE, seeking)
    for name, task, folder in (
        ("formula", FORMULA, seeking),
        ("matrices", MATRICES, invent_class_for(root, size, matrix_answers)),
        ("search", SEARCH, invent_class_for(root, size, search_answers)),
    ):
        rounds = take_turns(grade(name, task, folder), built_in, 1 + count)[1:]
        if any(a.lines != size + 1 or b.lines != size + 1 for a, b in rounds):
            sys.exit("a gradebook lacks rows")
        ratio = median(a.cpu_seconds / b.cpu_seconds for a, b in rounds)
        print(f"{name}: {ratio:.2f} times the CPU time of seek_flee")

    sheet = write(root / "varying.toml", HEADER + SEARCH + "vary = true\n")
    roster = write(root / "roster.csv", "id\n" + "".join(f"t{n}\n" for n in range(300)))
    drawn = run(binary, "issue", sheet, "--roster", roster, "--out", root / "out", "--format=json")
    print(f"300 variants of the search: {drawn.cpu_seconds:.1f} s of CPU time")


def measure_feedback(grade: list[object], root: Path, file_format: str) -> None:
    for size in (30, 100, 300):
        handed_in, out = invent_class(root, size), root / f"out{size}"
        done = run(*grade, handed_in, "--out", out, "--feedback", file_format)
        print(f"{size} feedback files: {done.seconds:.2f} s, {done.megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build of steersheet")
    parser.add_argument("--size", type=int, help="submissions [10,000; 3,000 with --variants]")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="timed runs of each command")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--feedback", choices=["html", "pdf"], help="measure --out")
    instead.add_argument("--variants", action="store_true", help="give each team its own numbers")
    instead.add_argument("--formula", action="store_true", help="other tasks against seek_flee")
    arguments = parser.parse_args()
    binary, rounds = arguments.binary, arguments.rounds
    size = arguments.size or (3_000 if arguments.variants else 10_000)
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        grade = [binary, "grade", write(root / "timing.toml", HEADER + SEEK_FLEE + INTERCEPT)]
        if arguments.feedback:
            measure_feedback(grade, root, arguments.feedback)
        elif arguments.variants:
            measure_variants(binary, root, size, rounds)
        elif arguments.formula:
            measure_formula(binary, root, size, rounds)
        else:
            measure_grading(grade, root, size, rounds)
    print(f"cores: {os.cpu_count()}, load: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
