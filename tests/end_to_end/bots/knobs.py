"""Plays worse the farther its three parameters are from A=0.7, B=-1 and N=6.

It fires on a lattice and finishes its ships, but wastes a share of its shots that is returned by `waste`.
"""
import json
import os
import random
import sys


def waste(a, b, n):
    return min(0.9, (a - 0.7) ** 2 + 0.6 * ((b + 1) / 4) ** 2 + 0.3 * abs(n - 6) / 8)


def shoot(board, chance):
    cells = {(x, y): mark for y, row in enumerate(board) for x, mark in enumerate(row)}
    hits = [cell for cell, mark in cells.items() if mark == "x"]
    free = [cell for cell, mark in cells.items() if mark == "."]
    useless = [cell for cell, mark in cells.items() if mark == "-"]
    if useless and chance.random() < WASTE:
        return useless[0]
    beside = [(x, y) for x, y in free if any(abs(x - u) + abs(y - v) == 1 for u, v in hits)]
    return chance.choice(beside or [cell for cell in free if sum(cell) % 2] or free)


def answer(message):
    lane = message.get("lane", 0)
    if message["type"] == "batch":
        return {"replies": [reply for reply in map(answer, message["messages"]) if reply]}
    if message["type"] == "hello":
        chances[lane] = random.Random(message["seed"])
        return {"lanes": 16}
    if message["type"] == "shoot":
        return {"shots": [shoot(message["board"], chances[lane])]}
    return {"ships": "auto"} if message["type"] == "place" else None


A, B, N = sys.argv[1:] or [os.environ[name] for name in "ABN"]
WASTE = waste(float(A), float(B), int(N))
chances = {}
for line in sys.stdin:
    if reply := answer(json.loads(line)):
        print(json.dumps(reply), flush=True)
