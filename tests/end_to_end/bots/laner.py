"""Fires at random, in lanes. It notes each start, batch size and clean exit in the file $DIARY.

Its arguments are the lanes that it offers, and a fault. Most faults are at the third shot of a match's
game 1, in the matches whose seed is a multiple of 3.
"""
import json
import os
import random
import sys
import time

LANES = int(sys.argv[1])
FAULT = sys.argv[2] if len(sys.argv) > 2 else ""
matches = {}
hellos = 0
shared = random.Random(0)


def write_diary(line):
    with open(os.environ.get("DIARY", os.devnull), "a") as diary:
        print(line, file=diary)


def leaks():
    return FAULT in ("leak", "unseeded") or (FAULT == "late" and hellos > 40)


def shoot(match, message):
    match["shots"] += 1
    if message["game"] == 1 and match["shots"] == 3 and match["seed"] % 3 == 0:
        if FAULT == "crash":
            raise ValueError("the third shot")
        if FAULT == "stall":
            time.sleep(1.5)
        if FAULT in ("wrong", "null"):
            print("about to cheat", file=sys.stderr)
            return {"shots": [[99, 99]]} if FAULT == "wrong" else 0
    if FAULT == "chatty":
        print("thinking in", message["game"], file=sys.stderr)
    cells = [[x, y] for y, row in enumerate(message["board"]) for x, mark in enumerate(row) if mark in ".-"]
    reply = {"shots": (shared if leaks() else match["random"]).sample(cells, message["shots"])}
    return reply | ({"padding": "x" * 40_000} if FAULT == "wordy" else {})


def answer(message):
    global hellos
    lane = message.get("lane", 0)
    assert 0 <= lane < max(LANES, 1)
    if message["type"] == "hello":
        hellos += 1
        shared.seed(None if FAULT == "unseeded" else message["seed"])
        if FAULT != "stale" or lane not in matches:
            matches[lane] = {"seed": message["seed"], "random": random.Random(message["seed"])}
        return {"lanes": LANES} if LANES else {}
    if message["type"] == "new_game":
        matches[lane]["shots"] = 0
    if message["type"] == "place":
        return {"ships": "auto"}
    if message["type"] == "sacrifice":
        return {"sacrifice": message["ships"][0]["cells"][0]}
    return shoot(matches[lane], message) if message["type"] == "shoot" else None


write_diary("start")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "batch":
        replies = [reply for reply in map(answer, message["messages"]) if reply is not None]
        write_diary(len(replies))
        if FAULT == "deaf":
            sys.exit("no batches here")
        if FAULT == "slow" and replies and "shots" in replies[0]:
            time.sleep(0.1 * len(replies))
        if replies or FAULT != "mute":
            print(json.dumps({"replies": replies[: 1 if FAULT == "short" else None]}), flush=True)
    elif (reply := answer(message)) is not None:
        time.sleep(0.1 if FAULT == "slow" and "shots" in reply else 0)
        print(json.dumps(reply), flush=True)
write_diary("exit")
