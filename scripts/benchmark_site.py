"""The measurements behind `scripts/benchmark site`: the live site under a class's load, all on loopback.

Usage: benchmark_site.py BUILD_FOLDER [shares|load]...
"""
import asyncio
import io
import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import benchmark_shares

SEABATTLE = str(Path(sys.argv[1]).resolve() / "bin/seabattle")
VIEWERS = 200
ENTRANTS = 30
LEAST_SECONDS = 60
MOST_SECONDS = 900


def arena(*arguments: str) -> Any:
    done = subprocess.run([SEABATTLE, *arguments, "--json"], check=True, capture_output=True)
    return json.loads(done.stdout)


@contextmanager
def running(*arguments: str) -> Iterator["subprocess.Popen[bytes]"]:
    command = [SEABATTLE, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        try:
            yield child
        finally:
            child.terminate()


class Visitor:
    """One browser's connection. It times each answer, from the first byte sent to the last read."""

    def __init__(self, port: int, token: str | None, seconds: list[float]) -> None:
        self.port = port
        self.credentials = f"Authorization: Bearer {token}\r\n" if token else ""
        self.seconds = seconds
        self.tags: dict[str, str] = {}
        self.statuses: Counter[int] = Counter()
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, upload: bytes = b"") -> bytes:
        start = time.perf_counter()
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        head = (
            f"{'PUT' if upload else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self.credentials}"
            f"If-None-Match: {self.tags.get(path, 'none')}\r\nContent-Length: {len(upload)}\r\n\r\n"
        )
        writer.write(head.encode() + upload)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        status = int(first.split()[1])
        headers = dict(line.split(": ", 1) for line in lines)
        body = b"" if status == 304 else await reader.readexactly(int(headers["Content-Length"]))
        self.seconds.append(time.perf_counter() - start)
        self.statuses[status] += 1
        self.tags[path] = headers.get("ETag", "none")
        return body

    async def look_around(self, lots: random.Random, games: int) -> None:
        """Loads the page afresh, searches the games, opens one, and now and then its review."""
        self.tags.clear()
        for path in ("/", "/site.css", "/site.js", "/api/leaderboard"):
            await self.ask(path)
        if games > 0:
            result = lots.choice(["", "win", "draw", "forfeit"])
            found = await self.ask(f"/api/games?result={result}&from={lots.randrange(games)}&limit=13")
            for game in json.loads(found)["games"][:1]:
                await self.ask(f"/api/games/{game['id']}/replay")
                if lots.random() < 0.02:
                    await self.ask(f"/api/games/{game['id']}/review")

    async def watch(self, number: int, games: int) -> None:
        """Asks every second what has changed, as the page does."""
        lots = random.Random(number)
        await asyncio.sleep(lots.random())
        while True:
            rest = asyncio.create_task(asyncio.sleep(1))
            await self.ask("/api/page")
            if self.credentials:
                await self.ask("/api/submissions")
            if lots.random() < 0.1:
                await self.look_around(lots, games)
            await rest


def hand_in(starter: bytes, number: int) -> bytes:
    """The starter, made this entrant's own by 2 MB of weights."""
    packed = io.BytesIO(starter)
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr("my-bot/weights.dat", random.Random(number).randbytes(2 << 20))
    return packed.getvalue()


def stored_games(folder: str) -> int:
    with closing(sqlite3.connect(f"{folder}/tournament.db", timeout=60)) as database:
        return int(database.execute("SELECT games FROM tally").fetchone()[0])


async def time_updates(folder: str, port: int, lags: list[float]) -> None:
    """From seeing games in the database to the server's having them."""
    visitor = Visitor(port, None, [])
    shown = 0
    while True:
        stored = await asyncio.to_thread(stored_games, folder)
        start = time.perf_counter()
        is_new = shown < stored
        while True:
            page = await visitor.ask("/api/page")
            shown = json.loads(page)["report"]["games"] if page else shown
            if shown >= stored:
                break
            await asyncio.sleep(0.05)
        if is_new:
            lags.append(time.perf_counter() - start)
        await asyncio.sleep(1)


def spread(seconds: list[float]) -> str:
    ranked = sorted(seconds)
    median, most, worst = (1000 * ranked[int(share * (len(ranked) - 1))] for share in (0.5, 0.99, 1))
    return f"median {median:.1f} ms, 99% within {most:.0f} ms, worst {worst:.0f} ms, of {len(ranked):,}"


async def load(folder: str, port: int, tokens: list[str]) -> None:
    """On a ladder, `tokens` are the entrants' and then the organiser's."""
    alone: list[float] = []
    answers: list[float] = []
    uploads: list[float] = []
    lags: list[float] = []
    games = stored_games(folder)
    organiser = Visitor(port, tokens[-1] if tokens else None, alone)
    for number in range(50):
        await organiser.look_around(random.Random(number), games)
    organiser.seconds = []
    starters = [await organiser.ask(f"/api/starters/{name}.zip") for name in ("python", "javascript", "cpp")]
    bots = [hand_in(starters[number % 3], number) for number in range(len(tokens) - 1)]

    held: list[str | None] = [*tokens[:-1] * 4, *tokens[-1:] * 10]
    viewers = [Visitor(port, token, answers) for token in held + [None] * (VIEWERS - len(held))]
    tasks = [
        asyncio.create_task(viewer.watch(number, games if viewer.credentials or not tokens else 0))
        for number, viewer in enumerate(viewers)
    ] + [asyncio.create_task(time_updates(folder, port, lags))]
    await asyncio.sleep(3)
    start = time.perf_counter()
    senders = [Visitor(port, token, uploads) for token in tokens[:-1]]
    await asyncio.gather(*(sender.ask("/api/submissions/bot.zip", bot) for sender, bot in zip(senders, bots)))
    ranked_after = None
    while time.perf_counter() - start < (MOST_SECONDS if ranked_after is None else LEAST_SECONDS):
        await asyncio.sleep(1)
        for task in tasks:
            if task.done():
                task.result()  # None ends but by failing.
        organiser.tags.clear()
        board = json.loads(await organiser.ask("/api/leaderboard"))
        if ranked_after is None and sum(b["confined"] and b["games"] > 0 for b in board["bots"]) == len(bots):
            ranked_after = time.perf_counter() - start
    for task in tasks:
        task.cancel()

    statuses = sum((visitor.statuses for visitor in viewers + senders), Counter[int]())
    print(f"  one visitor alone   {spread(alone)}")
    print(f"  {VIEWERS} viewers         {spread(answers)}")
    print(f"  past 200 ms         {sum(seconds > 0.2 for seconds in answers)}; statuses {dict(statuses)}")
    print(f"  new games shown     {spread(lags)}")
    if bots:
        print(f"  {len(bots)} uploads          {spread(uploads)}")
        print("  all ranked          " + (f"after {ranked_after:.0f} s" if ranked_after else "not in time"))
    timeouts = sum(bot["forfeits"].get("timeout", 0) for bot in board["bots"])
    slowest = max(bot["max_move_ms"] or 0 for bot in board["bots"])
    print(f"  games played        {board['games'] - games:,}, {timeouts} lost on time")
    print(f"  slowest move        {slowest:.0f} ms")


def measure(title: str, folder: str, tokens: list[str]) -> None:
    print(title, flush=True)
    start = time.perf_counter()
    with running("serve", folder, "--listen", "127.0.0.1:0") as server:
        assert server.stdout
        port = int(server.stdout.readline().rsplit(b":", 1)[1])
        seconds = time.perf_counter() - start
        print(f"  ready after         {seconds:.1f} s, with {stored_games(folder):,} games")
        asyncio.run(load(folder, port, tokens))
        status = Path(f"/proc/{server.pid}/status").read_text()
        print(f"  peak memory         {int(status.split('VmHWM:')[1].split()[0]) / 1024:.0f} MB", flush=True)


def measure_ladder(title: str, folder: str) -> None:
    arena("ladder", folder, "easy", "medium", "hard", "--games", "1500", "--precision", "30")
    names = (f"entrant-{number}" for number in range(ENTRANTS))
    invites = arena("invite", folder, *names, "--organiser")["invites"]
    measure(title, folder, [invite["token"] for invite in invites])


def measure_load() -> None:
    os.environ["SEABATTLE_HOME"] = os.path.abspath("empty-store")
    bots = (f"bot-{number}=seabattle-bot medium" for number in range(ENTRANTS))
    with running("run", *bots, "--games", "100000", "--out", "playing"):
        while not Path("playing/tournament.db").exists() or stored_games("playing") < 20_000:
            time.sleep(1)
        measure("A round robin of 30, played by another process on every core", "playing", [])

    os.environ["SEABATTLE_HOME"] = os.path.abspath("store")
    measure_ladder("A new ladder", "new")

    os.environ["SEABATTLE_HOME"] = os.path.abspath("other-store")
    twins = ("random", "twin=seabattle-bot random")
    arena("ladder", "old", *twins, "--games", "1000000", "--precision", "0.001")
    measure_ladder("A ladder with a million games", "old")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=Path(sys.argv[1]).resolve()) as scratch:
        os.chdir(scratch)
        parts = sys.argv[2:] or ["shares", "load"]
        if "shares" in parts:
            benchmark_shares.measure(SEABATTLE)
        if "load" in parts:
            measure_load()
