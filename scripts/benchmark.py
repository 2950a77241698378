"""The measurements behind scripts/benchmark. Usage: benchmark.py BUILD_FOLDER [PART]..."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROUNDS = 5
CORES = sorted(os.sched_getaffinity(0))[:2]
BUILD = Path(sys.argv[1]).resolve()
SOURCE = Path(__file__).resolve().parents[1]


@dataclass
class Run:
    seconds: float
    peak_mb: float
    leaderboard: dict[str, Any]

    def rate(self) -> float:
        return float(self.leaderboard["moves"]) / self.seconds


def on_cores(cores: list[int]) -> list[str]:
    return ["taskset", "--cpu-list", ",".join(map(str, cores))]


def arena(cores: list[int], *arguments: str) -> Run:
    """Times the whole process: start-up, games, commits and reports."""
    command = [*on_cores(cores), str(BUILD / "bin/seabattle"), *arguments, "--json"]
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile("w+") as errors:
        peak_kb = 0
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        while process.poll() is None:
            with suppress(OSError):
                peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
                peak_kb = int(peak[1]) if peak else peak_kb
            time.sleep(0.01)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(errors.read())
        return Run(seconds, peak_kb / 1024, json.load(output))


def play(jobs: int, games: int, *arguments: str, bots: tuple[str, ...] = ("random", "random")) -> Run:
    shutil.rmtree("out", ignore_errors=True)
    options = ["--games", str(games), "--jobs", str(jobs), "--seed", "benchmark", "--out", "out"]
    return arena(CORES[:jobs], "run", *bots, *options, *arguments)


def lockstep(jobs: int, games: int, *arguments: str, bots: tuple[str, ...] = ("random", "random")) -> Run:
    return play(jobs, games, "--lanes", "off", *arguments, bots=bots)


def write_starter(language: str) -> None:
    subprocess.run([BUILD / "bin/seabattle", "new", language, language], check=True, capture_output=True)


def floor(cores: list[int]) -> float:
    """Round trips a second, with one pair of processes on each core."""
    program = str(BUILD / "tests/bin/pipe_floor")
    pairs = [subprocess.Popen([*on_cores([core]), program], stdout=subprocess.PIPE) for core in cores]
    return sum(float(pair.communicate()[0]) for pair in pairs)


def lockstep_round() -> dict[str, float]:
    long = ("--match-length", "1000")
    confined = (*long, "--sandbox", "all")
    starters = ("./python", "./python")
    rates = {"floor, one core": floor(CORES[:1])}
    one_job = lockstep(1, 3000)
    rates["1 job"] = one_job.rate()
    rates["2 jobs"] = lockstep(2, 6000).rate()
    rates["floor, two at once"] = floor(CORES)
    for jobs, label in ((1, "1 job"), (2, "2 jobs")):
        # In this order, a drift in the machine's speed falls on both alike.
        runs = [lockstep(jobs, 2000 * jobs, *more).rate() for more in (long, confined, confined, long)]
        rates[f"{label}, long matches"] = (runs[0] + runs[3]) / 2
        rates[f"{label}, long matches, sandbox"] = (runs[1] + runs[2]) / 2
    rates["1 job, --strict-cpu"] = lockstep(1, 1000, "--strict-cpu").rate()
    for jobs, label in ((1, "1 job"), (2, "2 jobs")):
        for sandbox, suffix in (("off", ""), ("all", ", sandbox")):
            run = lockstep(jobs, 100 * jobs, "--match-length", "100", "--sandbox", sandbox, bots=starters)
            rates[f"Python starter, {label}{suffix}"] = run.rate()
    rates["peak memory, MB"] = one_job.peak_mb
    return rates


def lanes_round() -> dict[str, float]:
    floor_before = floor(CORES[:1])
    one_job = play(1, 30_000)
    rates = {"floor, one core": (floor_before + floor(CORES[:1])) / 2, "lanes, 1 job": one_job.rate()}
    two_jobs = play(2, 60_000)
    rates["lanes, 2 jobs"] = two_jobs.rate()
    rates["peak memory, MB"] = max(one_job.peak_mb, two_jobs.peak_mb)
    # Without lanes every match costs the same, so fewer games give the same rate.
    for starter, games_without in (("numpy", 200), ("java", 400)):
        bots = (f"./{starter}", "random")
        rates[f"{starter}, games"] = 4000 / play(2, 4000, bots=bots).seconds
        rates[f"{starter}, games, lanes off"] = games_without / lockstep(2, games_without, bots=bots).seconds
    return rates


def show_rounds(rounds: list[dict[str, float]], *ratios: tuple[str, str]) -> None:
    print(f"Moves, round trips or games a second: the median of {len(rounds)} rounds")
    for name in rounds[0]:
        print(f"  {name:34}{statistics.median(rates[name] for rates in rounds):10,.0f}")
    print("Ratios within a round: the median, and the range")
    for top, bottom in ratios:
        found = sorted(rates[top] / rates[bottom] for rates in rounds)
        spread = f"({found[0]:.2f}-{found[-1]:.2f})"
        print(f"  {top + ' / ' + bottom:54}{statistics.median(found):5.2f}  {spread}", flush=True)


def measure_lanes() -> None:
    write_starter("java")
    write_starter("numpy")
    bot = Path("numpy/bot.py")
    bot.write_text("import time\ntime.sleep(3)  # As if it loaded a model.\n" + bot.read_text())
    # This builds it, which is not to be timed.
    subprocess.run([BUILD / "bin/seabattle", "check", "./java"], check=True, capture_output=True)
    show_rounds(
        [lanes_round() for _ in range(ROUNDS)],
        ("lanes, 1 job", "floor, one core"),
        ("lanes, 2 jobs", "lanes, 1 job"),
        ("numpy, games", "numpy, games, lanes off"),
        ("java, games", "java, games, lanes off"),
    )


def measure_lockstep() -> None:
    write_starter("python")
    show_rounds(
        [lockstep_round() for _ in range(ROUNDS)],
        ("1 job", "floor, one core"),
        ("2 jobs", "1 job"),
        ("floor, two at once", "floor, one core"),
        ("1 job, long matches, sandbox", "1 job, long matches"),
        ("2 jobs, long matches, sandbox", "2 jobs, long matches"),
        ("1 job, --strict-cpu", "1 job"),
        ("Python starter, 1 job", "floor, one core"),
    )


def environment_rate(rules: str) -> float:
    """Times the whole process, in which a policy picks a legal cell at random."""
    paths = {"PYTHONPATH": str(SOURCE / "bots/sdk/python"), "SEABATTLE": str(BUILD / "bin/seabattle")}
    steps, environments = 3000, 256
    script = [str(SOURCE / "scripts/benchmark_environment.py"), rules, str(environments), str(steps)]
    start = time.perf_counter()
    subprocess.run(
        [*on_cores(CORES), "/usr/bin/python3", "-B", *script], env={**os.environ, **paths}, check=True
    )
    return steps * environments / (time.perf_counter() - start)


def measure_environment() -> None:
    presets = ("classic", "american")
    rounds = [
        {
            "floor, one core": floor(CORES[:1]),
            **{f"steps, {rules}": environment_rate(rules) for rules in presets},
        }
        for _ in range(ROUNDS)
    ]
    show_rounds(rounds, *((f"steps, {rules}", "floor, one core") for rules in presets))


def labelled(positions: list[str], *options: str) -> tuple[float, list[Any]]:
    """Positions a second on one core, for the whole process, and each one's chances."""
    command = [
        *on_cores(CORES[:1]),
        str(BUILD / "bin/seabattle"),
        "analyze",
        "--lines",
        "--jobs",
        "1",
        *options,
    ]
    Path("positions.jsonl").write_text("".join(positions))
    with open("labels.jsonl", "w") as output:
        start = time.perf_counter()
        subprocess.run([*command, "positions.jsonl"], stdout=output, check=True)
        seconds = time.perf_counter() - start
    return len(positions) / seconds, [
        json.loads(line) for line in Path("labels.jsonl").read_text().splitlines()
    ]


def measure_labels() -> None:
    for rules in ("american", "classic"):
        play(2, 60, "--rules", rules, bots=("hard", "medium"))
        export = [str(BUILD / "bin/seabattle"), "export", "out", "--format", "positions"]
        positions = subprocess.check_output(export, text=True).splitlines(keepends=True)
        exact_rate, exact = labelled(positions[::13])
        rate, estimated = labelled(positions, "--estimate")
        errors = [
            [
                abs(true - guess)
                for marks, *rows in zip(one["board"], one["probability"], other["probability"])
                for mark, true, guess in zip(marks, *rows)
                if mark == "."
            ]
            for one, other in zip(exact, estimated[::13])
        ]
        worst: list[float] = sorted(max(cells) for cells in errors)
        print(
            f"{rules}: {exact_rate:,.0f} positions a second exactly, and {rate:,.0f} estimated, "
            f"which is {rate / exact_rate:.0f} times as many\n"
            f"  In {len(errors)} positions, an open cell is off by "
            f"{statistics.mean(map(statistics.mean, errors)):.4f} on average\n"
            f"  The worst is off by {statistics.median(worst):.3f} at the median, "
            f"{worst[len(worst) * 99 // 100]:.3f} in 99% and {worst[-1]:.3f} at most",
            flush=True,
        )


def show_size(name: str, run: Run) -> None:
    games = run.leaderboard["games"]
    stored = Path("out/tournament.db").stat().st_size / games
    page = Path("out/report.html").stat().st_size / 1e6
    forfeits = sum(sum(bot["forfeits"].values()) for bot in run.leaderboard["bots"])
    print(
        f"{name:22}{games:10,} games {run.seconds:7.1f} s {1e6 * run.seconds / games:6.0f} us a game "
        f"{run.peak_mb:4.0f} MB {stored:4.0f} bytes a game, report.html {page:.1f} MB, {forfeits} forfeits",
        flush=True,
    )


def measure_scale() -> None:
    burn = [sys.executable, "-c", "while True: pass"]
    burners = [subprocess.Popen([*on_cores([core]), *burn]) for core in CORES]
    try:
        show_size("both cores loaded", play(2, 5000))
    finally:
        for burner in burners:
            burner.kill()
    show_size("200 bots", play(2, 2, bots=("random",) * 200))
    for bots in (500, 2000):
        show_size(f"gauntlet of {bots}", play(2, 4, "--gauntlet", "easy", bots=("random",) * (bots - 1)))
        show_size("its report again", arena(CORES[:1], "report", "out"))
    show_size("two bots", play(2, 10_000))
    show_size("two bots", play(2, 100_000))
    show_size("their report again", arena(CORES[:1], "report", "out"))


if __name__ == "__main__":
    parts = {
        "lanes": measure_lanes,
        "lockstep": measure_lockstep,
        "environment": measure_environment,
        "labels": measure_labels,
        "scale": measure_scale,
    }
    chosen = sys.argv[2:] or ["lanes", "lockstep", "environment", "labels"]
    if not set(chosen) <= set(parts):
        sys.exit(f"usage: scripts/benchmark [{'|'.join(parts)}]..., or scripts/benchmark site")
    with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
        os.chdir(scratch)
        for part in chosen:
            parts[part]()
