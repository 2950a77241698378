"""Prints a hash of the games that each level plays against itself on each preset, from one fixed seed.

Usage: signature.py SEABATTLE [EXPECTED]

With EXPECTED it compares instead, and fails on a difference. That file changes only in a commit that means
to change a level's play: signature.py build/bin/seabattle > tests/signature/expected.txt
"""
import difflib
import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

SEABATTLE = sys.argv[1]
PLAYS_OTHER_GAMES = ("random", "expert")

# What makes a game. An export may gain other fields without any game changing.
FIELDS = {"id", "bots", "first", "winner", "reason", "fleets", "ships", "name", "cells", "mines", "moves",
          "by", "shots", "sacrifice", "number", "stake", "dice", "targets", "survivors"}


def seabattle(*arguments):
    return subprocess.run([SEABATTLE, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def signature(preset, level):
    """Two matches, so that both what a level learns in one and the seeds of the next count."""
    with tempfile.TemporaryDirectory() as out:
        seabattle("run", level, level, "--rules", preset, "--games", "6", "--match-length", "4",
                  "--seed", "signature", "--move-ms", "60000", "--out", out)
        lines = seabattle("export", out).splitlines()
    games = [json.loads(line, object_hook=lambda found: {key: found[key] for key in FIELDS & found.keys()})
             for line in lines]
    assert len(games) == 6
    return hashlib.sha256(json.dumps(games, sort_keys=True).encode()).hexdigest()[:16]


def signatures():
    levels = [level["name"] for level in json.loads(seabattle("bots", "--json"))["levels"]]
    for preset in json.loads(seabattle("rules", "--json"))["presets"]:
        for level in levels if preset.get("game", "battleship") == "battleship" else PLAYS_OTHER_GAMES:
            yield f"{preset['name']} {level} {signature(preset['name'], level)}\n"


if len(sys.argv) == 2:
    sys.stdout.writelines(signatures())
else:
    expected = Path(sys.argv[2]).read_text().splitlines(keepends=True)
    sys.exit("".join(difflib.unified_diff(expected, list(signatures()), "expected", "played", n=0)) or 0)
