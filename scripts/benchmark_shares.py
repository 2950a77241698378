"""Part of `scripts/benchmark site`: how long a quick new bot waits, alone and beside slow entrants."""
import json
import os
import subprocess
import time
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

PRECISION = 30
MOST_GAMES = 1500

# It takes the given time for each of its 100 shots at most, so up to 9 s of the 10 on its game clock.
BOT = """import json, random, sys, time
def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        chance, is_check, reply = random.Random(message["seed"]), message["games"] <= 6, {}
    elif message["type"] == "place":
        reply = {"ships": "auto"}
    elif message["type"] == "shoot":
        rows = enumerate(message["board"])
        reply = {"shots": [chance.choice([[x, y] for y, row in rows for x, c in enumerate(row) if c == "."])]}
        is_check or DELAY
    else:
        continue
    print(json.dumps(reply), flush=True)
"""


class Site:
    def __init__(self, seabattle: str, folder: str) -> None:
        self.seabattle = seabattle
        self.folder = folder
        self.url = ""

    def run(self, *arguments: str) -> Any:
        done = subprocess.run([self.seabattle, *arguments, "--json"], check=True, capture_output=True)
        return json.loads(done.stdout)

    def ask(self, path: str, token: str = "", upload: str = "") -> Any:
        request = Request(f"{self.url}/api/{path}", upload.encode() or None,
                          method="PUT" if upload else "GET",
                          headers={"Authorization": f"Bearer {token}"} if token else {})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def upload(self, name: str, file: str, content: str) -> None:
        self.ask(f"submissions/{file}", self.run("invite", self.folder, name)["invites"][0]["token"], content)

    def bots(self) -> dict[str, Any]:
        return {bot["name"]: bot for bot in self.ask("leaderboard")["bots"]}


def time_newcomer(site: Site, delay: str, build: str) -> tuple[float, float, int]:
    """From the upload to its first games and to its rating, and how many games that took."""
    if delay:
        site.upload("hanging", "bot.json", json.dumps({"build": ["sh", "-c", build], "run": "true"}))
        for number in range(3):
            site.upload(f"slow-{number}", "bot.py", BOT.replace("DELAY", delay))
        while len(site.bots()) < 5:
            time.sleep(0.2)
        time.sleep(5)
    start = time.perf_counter()
    site.upload("quick", "bot.py", BOT.replace("DELAY", "None"))
    first = 0.0
    while time.perf_counter() < start + 600:
        time.sleep(0.1)
        if (bot := site.bots().get("quick")) and bot["games"] > 0:
            first = first or time.perf_counter() - start
            if bot["games"] >= MOST_GAMES or bot["elo_high"] - bot["elo_low"] <= 2 * PRECISION:
                return first, time.perf_counter() - start, bot["games"]
    raise TimeoutError("the quick bot was never rated")


def measure(seabattle: str) -> None:
    print("A quick new bot, from its upload, on two jobs", flush=True)
    alone = 0.0
    for number, (title, delay, build) in enumerate([
        ("alone", "", ""),
        ("beside sleepers", "time.sleep(0.09)", "sleep 9999"),
        ("beside computers", "spin(0.09)", "while :; do :; done"),
    ]):
        os.environ["SEABATTLE_HOME"] = os.path.abspath(f"shares-store-{number}")
        site = Site(seabattle, f"shares-{number}")
        site.run("ladder", site.folder, "random", "easy", "--seed", "benchmark")
        command = [seabattle, "serve", site.folder, "--listen", "127.0.0.1:0", "--jobs", "2"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              text=True) as server:
            try:
                assert server.stdout
                site.url = server.stdout.readline().strip()
                first, rated, games = time_newcomer(site, delay, build)
            finally:
                server.terminate()
        alone = alone or rated
        print(f"  {title:<18}  first games after {first:.1f} s, rated after {rated:.1f} s and {games} games: "
              f"{rated / alone:.2f} times as long", flush=True)
