"""A Battleship bot that scores a whole batch of boards at once: the pattern for a neural net.

The arena starts it once, and plays many matches through it, each in a lane.
stdout is for replies only. To debug, print(..., file=sys.stderr).
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Message = dict[str, Any]

# The model, made once for all matches: one convolution over two planes, the open cells and the wounded
# ones. It likes a cell with open water in line with it, and far more one in line with hits.
REACH = 2
KERNEL = np.zeros((2, 2 * REACH + 1, 2 * REACH + 1), np.float32)
KERNEL[0, REACH, :] = KERNEL[0, :, REACH] = [1, 2, 0, 2, 1]
KERNEL[1, REACH, :] = KERNEL[1, :, REACH] = [30, 100, 0, 100, 30]


def score(planes: NDArray[np.float32]) -> Any:
    """From [board, plane, y, x] to [board, y, x].

    No board's scores may depend on the others in its batch. Rounding can, so round a real model's output.
    """
    padded = np.pad(planes, [(0, 0), (0, 0), (REACH, REACH), (REACH, REACH)])
    windows = sliding_window_view(padded, (1, *KERNEL.shape))[:, 0, :, :, 0]
    return np.tensordot(windows, KERNEL, 3)


class Match:
    """All that changes belongs in here, and not in globals."""

    def __init__(self, hello: Message) -> None:
        # With no other source of chance, the same seed gives the same games.
        self.random = np.random.default_rng(hello["seed"])
        self.rules = hello["rules"]
        self.new_game()

    def new_game(self) -> None:
        # Some rules say that a ship sank but not where, so its cells stay "x" on the board.
        self.sunk_hits = 0
        self.settled: list[int] = []

    def answer(self, message: Message) -> Message | None:
        """The reply, or None for a message that takes none. That to "shoot" is filled in later."""
        for event in message.get("events", []):
            if event.get("result") == "sunk" and event.get("by") == "you" and "cells" not in event:
                self.sunk_hits += next(s["size"] for s in self.rules["ships"] if s["name"] == event["ship"])
        kind = message["type"]
        if kind == "hello" and self.rules["game"] != "battleship":
            return {"unsupported": "this bot plays only Battleship"}
        if kind == "hello":
            return {"lanes": 256}  # How many matches this process can play at once.
        if kind == "new_game":
            self.new_game()
        if kind == "place":
            return {"ships": "auto"}
        if kind == "shoot":
            return {"shots": []}
        if kind == "sacrifice":
            return {"sacrifice": min(message["ships"], key=lambda ship: len(ship["cells"]))["cells"][0]}
        return None

    def marks(self, board: list[str]) -> bytearray:
        """The board, row after row, with the hits on sunk ships as "#"."""
        marks = bytearray("".join(board), "ascii")
        if marks.count(b"x") == self.sunk_hits > len(self.settled):
            self.settled = [index for index, mark in enumerate(marks) if mark == ord("x")]
        for index in self.settled:
            marks[index] = ord("#")
        return marks


def shoot(requests: list[tuple[Match, Message, Message]]) -> None:
    """Fills in the reply to each request. The matches of one process all have the same rules."""
    height, width = requests[0][0].rules["height"], requests[0][0].rules["width"]
    joined = b"".join(match.marks(message["board"]) for match, message, _ in requests)
    boards = np.frombuffer(joined, np.uint8).reshape(-1, height, width)
    is_open = boards == ord(".")
    scores = score(np.stack([is_open, boards == ord("x")], axis=1).astype(np.float32))
    scores = scores + np.stack([match.random.random((height, width)) for match, _, _ in requests])
    # A "-" cell holds no ship, but a salvo must be full.
    scores = np.where(is_open, scores, np.where(boards == ord("-"), -1e9, -np.inf))
    best_first = np.argsort(-scores.reshape(len(requests), -1), kind="stable")
    for cells, (_, message, reply) in zip(best_first, requests):
        reply["shots"] = [[cell % width, cell // width] for cell in cells[: message["shots"]].tolist()]


def answer(matches: dict[int, Match], messages: list[Message]) -> list[Message]:
    """One reply for each request among the messages, in order."""
    replies = []
    to_shoot = []
    for message in messages:
        lane = message.get("lane", 0)
        if message["type"] == "hello":
            matches[lane] = Match(message)
        reply = matches[lane].answer(message)
        if reply is not None:
            replies.append(reply)
            if message["type"] == "shoot":
                to_shoot.append((matches[lane], message, reply))
    if to_shoot:
        shoot(to_shoot)
    return replies


def main() -> None:
    matches: dict[int, Match] = {}
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "batch":
            print(json.dumps({"replies": answer(matches, message["messages"])}), flush=True)
        else:
            for reply in answer(matches, [message]):
                print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    if Path(__file__).with_name("model.npz").exists():  # train.py has made it.
        import model
        import seabattle

        seabattle.run_bot(model.trained_policy())
    else:
        main()
