"""The measurements behind scripts/skill-scale."""

import json
import subprocess
import sys
import tempfile
from itertools import accumulate
from pathlib import Path
from typing import Any

TABLE = Path("bots/skill/scales.inc")
PRESETS = ["classic", "american", "five-ships", "salvo", "volley", "mines", "carriers", "carriers-mines"]
STEPS = 5
ENTRIES_A_STEP = 4


def result_of(command: str, preset: str, *arguments: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        common = ["--rules", preset, "--lanes", "off", "--seed", "scale", "--out", folder, "--json"]
        return json.loads(subprocess.check_output(["seabattle", command, *arguments, *common]))


def between(xs: list[float], ys: list[float], x: float) -> float:
    above = next((at for at in range(1, len(xs)) if xs[at] >= x), len(xs) - 1)
    part = (x - xs[above - 1]) / (xs[above] - xs[above - 1] or 1)
    return ys[above - 1] + min(max(part, 0), 1) * (ys[above] - ys[above - 1])


def place_of_medium(preset: str, cares: list[float], elo_per_point: float, guess: int) -> int:
    """calibrate gives a named level few games, so medium plays more against the setting of that guess."""
    care = between([100 * entry / (len(cares) - 1) for entry in range(len(cares))], cares, guess)
    near = f"near=seabattle-bot --care {care:.3g}"
    elos = {
        bot["name"]: float(bot["elo"])
        for bot in result_of("run", preset, "medium", near, "--games", "6000")["bots"]
    }
    return guess + round((elos["medium"] - elos["near"]) / elo_per_point)


def line_for(preset: str) -> str:
    knob = ["seabattle-bot --care {care}", "--param", "care=0.0:3"]
    result = result_of("calibrate", preset, *knob, "--levels", str(STEPS + 1))
    print(
        preset,
        *result["findings"],
        "Fresh games:",
        *(f"{level['score']:.1%}" for level in result["levels"][1:]),
        file=sys.stderr,
    )
    if result["effect"] != "stronger" or len(result["levels"]) != STEPS + 1:
        sys.exit(f"on {preset}, more care is not always stronger")
    knots = [point["value"] for point in result["curve"]]
    elos: list[float] = list(accumulate((float(point["elo"]) for point in result["curve"]), max))
    entries = STEPS * ENTRIES_A_STEP
    cares = [between(elos, knots, elos[-1] * entry / entries) for entry in range(entries + 1)]
    cares[::ENTRIES_A_STEP] = [level["value"] for level in result["levels"]]
    cares = sorted(float(f"{care:.3g}") for care in cares)
    elo_per_point = round(elos[-1] / 100, 1)
    # Every named level but medium is a point of the curve itself.
    medium = next(level["elo"] for level in result["built_in"] if level["name"] == "medium")
    named = [0, between(knots, elos, 1), medium, between(knots, elos, 2), elos[-1]]
    places = [round(100 * elo / elos[-1]) for elo in named]
    places[2] = place_of_medium(preset, cares, elo_per_point, places[2])
    return '{{"{}", {}, {{{}}},\n {{{}}}}},\n'.format(
        preset, elo_per_point, ", ".join(map(str, places)), ", ".join(f"{care:g}" for care in cares)
    )


def main() -> None:
    for preset in sys.argv[1:] or PRESETS:
        if preset not in PRESETS:
            sys.exit(f"{preset} is none of {', '.join(PRESETS)}")
        line = line_for(preset)
        lines = TABLE.read_text().splitlines(keepends=True)
        at = 1 + 2 * PRESETS.index(preset)
        TABLE.write_text("".join([*lines[:at], line, *lines[at + 2:]]))


if __name__ == "__main__":
    main()
