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


def calibrated(preset: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        return json.loads(
            subprocess.check_output(
                [
                    "seabattle",
                    "calibrate",
                    "seabattle-bot --care {care}",
                    "--param",
                    "care=0.0:3",
                    "--rules",
                    preset,
                    "--levels",
                    str(STEPS + 1),
                    "--lanes",
                    "off",
                    "--seed",
                    "scale",
                    "--out",
                    folder,
                    "--json",
                ]
            )
        )


def between(xs: list[float], ys: list[float], x: float) -> float:
    above = next((at for at in range(1, len(xs)) if xs[at] >= x), len(xs) - 1)
    part = (x - xs[above - 1]) / (xs[above] - xs[above - 1] or 1)
    return ys[above - 1] + min(max(part, 0), 1) * (ys[above] - ys[above - 1])


def line_for(preset: str) -> str:
    result = calibrated(preset)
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
    cares.sort()
    # Every named level but medium is a point of the curve itself.
    medium = next(level["elo"] for level in result["built_in"] if level["name"] == "medium")
    places = [0, between(knots, elos, 1), medium, between(knots, elos, 2), elos[-1]]
    return '{{"{}", {:.1f}, {{{}}},\n {{{}}}}},\n'.format(
        preset,
        elos[-1] / 100,
        ", ".join(f"{100 * elo / elos[-1]:.0f}" for elo in places),
        ", ".join(f"{care:.3g}" for care in cares),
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
