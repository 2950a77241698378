"""Plays your bot, on this computer, against a built-in level on a contest's site. It never counts.

    python practice.py --link LINK --against medium --games 100 [-- COMMAND]

LINK is the private link that the organiser gave you. Without a COMMAND, the bot.json beside this file says
how your bot is built and started. No clock runs, and what your bot writes to stderr shows here.
"""

from __future__ import annotations

import argparse
import http.client
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any, Dict
from urllib.parse import urlencode, urlsplit

Message = Dict[str, Any]

NEED_NO_REPLY = ("new_game", "game_over")
MOST_REPLY_BYTES = 64 * 1024
SECONDS_TO_WONDER = 10
STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)


class Failure(Exception):
    """Its text is for the user."""


def say(text: str) -> None:
    print(("\r\x1b[K" if sys.stderr.isatty() and os.name != "nt" else "") + text, file=sys.stderr, flush=True)


class Site:
    def __init__(self, link: str) -> None:
        found = re.search(r"(https?://[^\s#<>\"']+)#token=(\w+)", link)
        if found is None:
            raise Failure(
                "--link must be your whole private link, which looks like https://HOST/#token=...; "
                "put it in quotes"
            )
        self.url = found[1].rstrip("/") + "/"
        parts = urlsplit(self.url)
        self._path = parts.path
        self._headers = {"Authorization": f"Bearer {found[2]}"}
        kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
        self._connection = kind(parts.netloc, timeout=60)

    def post(self, path: str, body: str = "", tries: int = 1) -> tuple[int, str]:
        """The site closes a connection that rests, and takes no harm from an answer that comes twice."""
        for attempt in range(1, tries + 1):
            try:
                self._connection.request("POST", f"{self._path}api/{path}", body.encode(), self._headers)
                response = self._connection.getresponse()
                text = response.read().decode(errors="replace")
            except (OSError, http.client.HTTPException) as error:
                problem = f"cannot reach {self.url}: {error}"
            else:
                if response.status in (200, 202) and text.startswith("{"):
                    return response.status, text
                if text.startswith('{"error"'):
                    raise Failure(json.loads(text)["error"])
                problem = (
                    f"{self.url} answered {response.status} {response.reason}, and not as a contest's site"
                )
            self._connection.close()
            if attempt < tries:
                time.sleep(attempt - 1)
        raise Failure(problem)

    def hang_up(self) -> None:
        self._connection.close()


def words_of(command: str | list[str]) -> list[str]:
    words = shlex.split(re.sub(r"\\(?=\w)", "/", command)) if isinstance(command, str) else list(command)
    # Python goes by other names on Windows, and lies elsewhere on a Mac.
    is_python = bool(words) and re.fullmatch(r"(/usr/bin/)?python3?|py", words[0]) is not None
    return [sys.executable, *words[1:]] if is_python else words


def located(command: list[str]) -> list[str]:
    """Windows finds no program in the working folder, or with an ending such as .cmd, unless it is told."""
    program = shutil.which(command[0]) or shutil.which(command[0] + ".exe")
    if program is None:
        hint = "; name what runs it too, as in -- python bot.py" if os.path.isfile(command[0]) else ""
        raise Failure(f"cannot start {command[0]}: there is no such program{hint}")
    return [os.path.abspath(program), *command[1:]]


def command_from_folder() -> list[str]:
    """Builds the bot as bot.json says, from its folder."""
    os.chdir(Path(__file__).resolve().parent)
    try:
        data = Path("bot.json").read_bytes()
        manifest = json.loads(STRING_OR_COMMENT.sub(r"\1", data.decode(json.detect_encoding(data))))
        build, run = words_of(manifest.get("build") or []), words_of(manifest["run"])
        for name, value in (manifest.get("env") or {}).items():
            os.environ[name] = "" if value is None else str(value)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise Failure(
            f"cannot read the command in bot.json ({error}); give it at the end instead, as in: "
            "-- python bot.py"
        ) from None
    if build and subprocess.run(located(build), stdout=sys.stderr).returncode != 0:
        raise Failure(f"the build failed: {' '.join(build)}")
    return run


class Bots:
    """A process for each match, as in a contest. Several run at once, to share the network's delay."""

    def __init__(self, command: list[str], run: Message) -> None:
        self._command = command
        self._limits_ms = {"hello": run["startup_ms"]} if run["is_timed"] else {}
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._game_ms: dict[int, float] = {}  # What each lane has used of its game's clock.
        self._waiting: tuple[str, float] | None = None
        self._causes: list[str] = []
        self.slow_replies = 0
        self.games = 0
        threading.Thread(target=self._watch, daemon=True).start()

    def take(self, message: Message) -> list[str | None]:
        """Gives the bot's line if the message is a request, or None in its place if the bot has ended."""
        lane, kind = message.pop("lane", 0), message["type"]
        self.games += kind in ("game_over", "forfeit")
        if kind == "forfeit":
            self._report(message, self._end(lane))
            return []
        if kind == "hello":
            self._end(lane)
            self._processes[lane] = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
            if self._limits_ms:
                self._limits_ms.update(move=message["move_ms"], place=5 * message["move_ms"])
        if kind == "new_game":
            self._game_ms[lane] = 0
        if "time_left_ms" in message:  # The site runs no clock, so it always gives the whole time.
            message["time_left_ms"] = max(0, int(message["time_left_ms"] - self._game_ms[lane]))
        process = self._processes[lane]
        assert process.stdin is not None
        try:
            process.stdin.write(
                json.dumps(message, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"
            )
            process.stdin.flush()
        except OSError:
            pass  # It has ended, which its next request will show.
        if kind in NEED_NO_REPLY:
            return []
        start = time.perf_counter()
        line = self._reply_of(process, kind)
        self._check_clocks(lane, message, 1000 * (time.perf_counter() - start))
        return [line]

    def end_all(self) -> None:
        for lane in list(self._processes):
            self._end(lane)

    def _reply_of(self, process: subprocess.Popen[bytes], kind: str) -> str | None:
        assert process.stdout is not None
        self._waiting = (kind, time.perf_counter())
        line = b"\n"
        while line.isspace():
            line = process.stdout.readline(MOST_REPLY_BYTES + 2)
        self._waiting = None
        # A byte that is not UTF-8 becomes such as \xe9, which is no JSON: so it forfeits, as in the contest.
        return line.decode(errors="backslashreplace").strip("\r\n") if line else None

    def _check_clocks(self, lane: int, request: Message, took_ms: float) -> None:
        kind = request["type"]
        self._game_ms[lane] = self._game_ms.get(lane, 0) + took_ms
        limit_ms = self._limits_ms.get(kind, self._limits_ms.get("move"))
        if limit_ms is not None and took_ms > limit_ms:
            what = f'took {took_ms:.0f} ms to answer "{kind}", and the contest allows {limit_ms} ms'
        elif took_ms > request.get("time_left_ms", took_ms):
            what = f'used up its time for a whole game, at {self._game_ms[lane]:.0f} ms; watch "time_left_ms"'
        else:
            return
        self.slow_replies += 1
        if self.slow_replies == 1:
            say(f"warning: your bot {what}. In the contest it would forfeit the game")

    def _end(self, lane: int) -> int | None:
        """Gives the exit status of a process that ends by itself."""
        process = self._processes.pop(lane, None)
        if process is None:
            return None
        try:
            process.communicate(timeout=1)
        except (subprocess.TimeoutExpired, OSError):
            process.kill()
            process.wait()
            return None
        return process.returncode

    def _report(self, forfeit: Message, status: int | None) -> None:
        self._causes.append(forfeit["reason"])
        if self._causes.count(forfeit["reason"]) <= 2:
            ending = f" (exit status {status})" if forfeit["reason"] == "crash" and status is not None else ""
            say(f"Your bot forfeits game {forfeit['id']} ({forfeit['reason']}): {forfeit['detail']}{ending}")
            if forfeit["line"]:
                say(f"    The line at fault: {forfeit['line']}")

    def _watch(self) -> None:
        while True:
            time.sleep(1)
            waiting = self._waiting
            if waiting is not None and time.perf_counter() - waiting[1] > SECONDS_TO_WONDER:
                say(
                    f'Still waiting for your bot to answer "{waiting[0]}". Unless it is in a debugger, '
                    "see that it ends each reply with a newline, and flushes it. Ctrl-C stops."
                )
                return


def with_lanes(line: str | None, lanes: int) -> str | None:
    """The first reply, with this script's offer of lanes in it. None if it is no good."""
    try:
        reply = json.loads((line or "").lstrip("\ufeff"))
        return None if reply.get("unsupported") else json.dumps({**reply, "lanes": lanes})
    except (ValueError, AttributeError):
        return None


def play(site: Site, run: Message, bots: Bots, lanes: int) -> Message:
    """Passes lines both ways, until the site gives the result."""
    step, answer, is_greeted = 0, "", False
    while True:
        status, text = site.post(f"practice/{run['id']}/steps/{step}", answer, tries=6)
        if status == 202:
            continue  # The site is busy.
        for message in map(json.loads, text.rstrip("\n").split("\n")):
            if message["type"] == "result":
                result: Message = message
                return result
            if message["type"] == "batch":
                answer = json.dumps(
                    {"replies": [line for one in message["messages"] for line in bots.take(one)]}
                )
            elif step == 0:
                (line,) = bots.take(message)
                greeting = with_lanes(line, lanes)
                answer, is_greeted = greeting or json.dumps(line), greeting is not None
            elif not is_greeted:
                bots.take(message)
                raise Failure('your bot must answer "hello" before it can play')
        step += 1
        if sys.stderr.isatty():
            print(f"{bots.games} of {run['games_asked']} games", end="\r", file=sys.stderr, flush=True)


def practise(options: argparse.Namespace, command: list[str]) -> Message:
    site = Site(options.link)
    command = located(
        words_of(command) if command and not shutil.which(command[0]) else command or command_from_folder()
    )
    asked = {"against": options.against, "games": options.games, "lanes": options.jobs}
    query = urlencode({name: value for name, value in asked.items() if value is not None})
    run = json.loads(site.post(f"practice?{query}")[1])
    bots = Bots(command, run)
    try:
        result = play(site, run, bots, options.jobs)
    except BaseException:
        site.hang_up()
        try:
            site.post(f"practice/{run['id']}/stop")  # The games that were not played are then given back.
        except Failure:
            pass
        raise
    finally:
        bots.end_all()
    del result["type"]
    return {
        **result,
        "against": run["against"],
        "slow_replies": bots.slow_replies,
        "replays": f"{site.url}#/practice/{run['id']}",
    }


def summary(result: Message) -> str:
    lines = [
        "Against {against}, your bot won {wins} of {games} games.",
        "Its score is {score:.0%}, and with 95% confidence from {score_low:.0%} to {score_high:.0%}.",
    ]
    if result["forfeits"]:
        lines.append(
            "It forfeited {forfeits} of them. After three in a row, the rest of a match is forfeited too."
        )
    if result["slow_replies"]:
        lines.append("{slow_replies} of its replies would have been too slow on this computer.")
    return "\n".join([*lines, "Replays: {replays}"]).format(**result)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--link", required=True, help="your private link")
    parser.add_argument(
        "--against", help="random, easy, medium (the default), hard, expert, or skill:0 to skill:100"
    )
    parser.add_argument("--games", type=int, help="how many to play (default 100)")
    parser.add_argument(
        "--jobs",
        type=int,
        default=10,
        choices=range(1, 17),
        metavar="N",
        help="how many copies of your bot run at once (default 10); a debugger wants 1",
    )
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    # PowerShell drops a bare --, so the command is whatever follows the options.
    parser.add_argument(
        "command", nargs=argparse.REMAINDER, metavar="-- COMMAND", help="what starts your bot"
    )
    options = parser.parse_args()
    try:
        result = practise(options, options.command[options.command[:1] == ["--"]:])
    except (Failure, OSError, http.client.InvalidURL) as failure:
        say(f"practice.py: {failure}")
        return 2
    except KeyboardInterrupt:
        say("Stopped. The games so far are on the site, under Practice.")
        return 130
    if sys.stderr.isatty():
        say("")
    print(json.dumps(result) if options.json else summary(result))
    return 0


if __name__ == "__main__":
    sys.exit(main())
