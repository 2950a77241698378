"""The measurements behind scripts/strength. Each figure has a 95% interval, and is read against it."""
import argparse
import itertools
import json
import math
import secrets
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MOST_SHOTS = {"classic": 55.2, "american": 43.8}
LEAST_SURVIVED = {"classic": 57.0, "american": 44.5}
OTHER_PRESETS = ["five-ships", "salvo", "volley", "mines", "carriers", "carriers-mines"]
MATCH_LENGTHS = [1, 20, 100]
SHOOTERS = ["random", "hunt", "lattice", "density", "posterior", "search"]
PLACERS = ["sequential", "uniform", "perimeter", "outskirts", "adaptive"]  # `edges` is one of these.
PARTS = ["shooting", "levels", "attack", "mixes"]
FIRST_GAMES_STUDIED = 5000
LATER_GAMES_STUDIED = 1000
Z = 1.96


@dataclass
class Figure:
    value: float
    low: float
    high: float


def mean(value: float, error: float = 0) -> Figure:
    return Figure(value, value - Z * error, value + Z * error)


def percentage(share: float, games: int) -> Figure:
    """Wilson's interval, which takes the games to be independent."""
    pull = Z * Z / games
    middle = (share + pull / 2) / (1 + pull)
    reach = Z * math.sqrt(share * (1 - share) / games + pull / games / 4) / (1 + pull)
    return Figure(100 * share, 100 * (middle - reach), 100 * (middle + reach))


class Trials:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.missed = False

    def hold(self, label: str, figure: Figure, least: float = -math.inf, most: float = math.inf) -> None:
        missed = figure.high < least or figure.low > most
        self.missed |= missed
        is_met = least <= figure.low and figure.high <= most
        verdict = "MISSED" if missed else "met" if is_met else "within luck"
        target = f"at least {least:g}" if least > -math.inf else f"at most {most:g}"
        interval = f"{figure.low:.2f} to {figure.high:.2f}" if figure.low < figure.high else ""
        remark = f"{verdict}: {target}" if math.isfinite(least) or math.isfinite(most) else ""
        print(f"{label:<60}{figure.value:7.2f}  {interval:<17}{remark}", flush=True)

    def arena(self, command: str, rules: str, games: int, length: int, *arguments: str) -> Any:
        """Each run has a seed of its own, which does not depend on what else is run."""
        words = [command, *arguments, "--rules", rules, "--games", str(games), "--match-length", str(length)]
        names = [word.partition("=")[0] for word in words if not word.startswith(str(self.folder))]
        seed = "/".join([self.options.seed, *names])
        done = subprocess.run(["seabattle", *words, "--seed", seed, "--json"], capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(done.stderr)
        return json.loads(done.stdout)

    def play(self, rules: str, opponent: str, games: int, length: int) -> tuple[dict[str, Any], str]:
        """Gives expert's row of the leaderboard, and the results folder."""
        out = tempfile.mkdtemp(dir=self.folder)
        rows = self.arena("run", rules, games, length, "expert", opponent, "--out", out)["bots"]
        return next(row for row in rows if row["name"] == "expert"), out

    def contest(self, rules: str, opponent: str, length: int, least: float, trial: int = 0) -> dict[str, Any]:
        """A short `trial` is enough where it clears the target. Otherwise new games decide."""
        for games in [trial, self.options.games] if trial else [self.options.games]:
            row, _ = self.play(rules, opponent, max(games, length), length)
            score = percentage(row["score"], row["games"])
            if score.low >= least:
                break
        self.hold(f"{rules}: % against {opponent.partition('=')[0]}, matches of {length}", score, least)
        return row

    def shooting(self, rules: str) -> None:
        row = self.arena("bench", rules, self.options.fleets, 50, "expert")["bots"][0]
        self.hold(f"{rules}: shots for uniform fleets, matches of 50",
                  mean(row["adjusted_shots"], row["adjusted_stderr"]), most=MOST_SHOTS[rules])

    def levels(self, rules: str) -> None:
        if rules in OTHER_PRESETS:
            row = self.contest(rules, "hard", 50, 70, trial=200)
        else:
            self.contest(rules, f"released={shlex.quote(self.options.released)} expert", 20, 60, trial=300)
            row = self.contest(rules, "hard", 50, 75)
        self.hold(f"{rules}: mean move, ms", mean(row["mean_move_ms"]), most=3)
        self.hold(f"{rules}: worst move, ms", mean(row["max_move_ms"]), most=250)
        self.hold(f"{rules}: peak memory, MB", mean(row["peak_memory_mb"]), most=256)

    def study(self, rules: str) -> str:
        """Gives the command of an attacker that has studied expert."""
        folders = [self.play(rules, "hard", FIRST_GAMES_STUDIED, 1)[1],
                   self.play(rules, "twin=seabattle-bot expert", LATER_GAMES_STUDIED, 25)[1]]
        games = b"".join(subprocess.check_output(["seabattle", "export", folder]) for folder in folders)
        profile = self.folder / f"{rules}.json"
        with profile.open("wb") as file:
            subprocess.run(["seabattle-attack", "study", rules, "expert"], input=games, stdout=file,
                           check=True)
        return f"seabattle-attack play {shlex.quote(str(profile))}"

    def survival(self, rules: str, hider: str, shooter: str) -> Figure:
        games = 2 * self.options.games
        row = self.arena("bench", rules, games, 1, "--hiding", hider, "--against", shooter)["bots"][0]
        return mean(row["mean_shots"], row["stderr"])

    def attack(self, rules: str) -> None:
        attacker = self.study(rules)
        self.hold(f"{rules}: shots that first fleets last against the attacker",
                  self.survival(rules, "expert", f"attacker={attacker}"), least=LEAST_SURVIVED[rules])
        self.hold(f"{rules}: shots for the attacker's first fleets",
                  self.survival(rules, f"attacker={attacker}", "expert"))
        for length in MATCH_LENGTHS:
            self.contest(rules, f"attacker={attacker}", length, 50)
            self.contest(rules, f"attacker+adaptive={attacker} adaptive", length, 50)

    def mixes(self, rules: str) -> None:
        for shooter, placer, length in itertools.product(SHOOTERS, PLACERS, MATCH_LENGTHS):
            if (shooter, placer) != ("search", "adaptive"):  # That is expert itself.
                self.contest(rules, f"{shooter}+{placer}=seabattle-bot --shooter {shooter} --placer {placer}",
                             length, 50, trial=40 if shooter in SHOOTERS[:2] else 100)


def parse_options() -> argparse.Namespace:
    def count(text: str) -> int:
        if not text.isdecimal() or int(text) < 100:
            raise argparse.ArgumentTypeError("must be a whole number from 100")
        return int(text)

    parser = argparse.ArgumentParser(prog="scripts/strength", description=__doc__)
    parser.add_argument("released", help=argparse.SUPPRESS)
    parser.add_argument("seed", nargs="?", default=secrets.token_hex(4), help="default: a random one")
    parser.add_argument("fleets", nargs="?", type=count, default=3000, help="to sink (default 3000)")
    parser.add_argument("--games", type=count, default=1000, help="for a close contest (default 1000)")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    presets = [*MOST_SHOTS, *OTHER_PRESETS]
    parser.add_argument("--rules", nargs="+", choices=presets, default=presets)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    print(f"Seed {options.seed}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        trials = Trials(options, Path(folder))
        for part, rules in itertools.product(options.only, options.rules):
            if rules in MOST_SHOTS or part == "levels":
                getattr(trials, part)(rules)
    return 1 if trials.missed else 0


if __name__ == "__main__":
    sys.exit(main())
