"""From the arena's messages to arrays. Training and play share it, so a policy sees the same in both."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

from .arena import Message

Observations = NDArray[np.float32]
Masks = NDArray[np.bool_]


class Plane(IntEnum):
    """The first planes of an observation.

    A plane for each kind of ship follows, with the cells that the rules have said belong to that kind. Then
    comes another for each kind, which holds in every cell the share of its ships that are afloat.
    """

    OPEN = 0
    TOO_CLOSE = 1  # Not fired at, and too near a sunk ship to hold one.
    MISS = 2
    HIT = 3  # And not known to be part of a sunk ship.
    SUNK = 4
    SINKING = 5  # The shot here sank a ship.
    ORDER = 6  # The number of the shot here, from 1, over the number of cells.


MARKS = np.frombuffer(b".-ox#", np.uint8)[:, np.newaxis]  # By plane.
OPEN, TOO_CLOSE, MISS, HIT, SUNK = b".-ox#"
SINKING, ORDER, FIRST_KIND = int(Plane.SINKING), int(Plane.ORDER), len(Plane)  # An enum is slow to read.


class UnsupportedRules(ValueError):
    """An action that is one cell cannot play these rules."""


def require_expressible(rules: Message) -> None:
    if rules["game"] != "battleship":
        why = f"they are a game of {rules['game']}, and not Battleship"
    elif rules["mines"] > 0:
        why = "a mine makes the player choose a ship to give up, and an action is only a cell to fire at"
    elif rules["shots"] != 1:
        why = "they fire in salvos, and an action is one cell"
    elif rules["hit_report"] == "ship":
        why = "their shots are blind, and an observation has a result for each cell"
    else:
        return
    raise UnsupportedRules(f'the rules "{rules["name"]}" cannot be played as an environment: {why}')


def cells_too_close(rules: Message, cell: int) -> list[int]:
    """Those where the protocol's board would show "-" once a ship is announced on this one."""
    width, height = rules["width"], rules["height"]
    reach = {"none": 2, "corners": 1, "any": 0}[rules["touching"]]
    y, x = divmod(cell, width)
    steps = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if abs(dx) + abs(dy) <= reach]
    return [cell + dy * width + dx for dx, dy in steps if 0 <= x + dx < width and 0 <= y + dy < height]


class Observer:
    """What the events have told of the enemy's water, in each of many lanes. It needs no `board`."""

    def __init__(self, rules: Message, lanes: int) -> None:
        require_expressible(rules)
        self.width: int = rules["width"]
        self.cells: int = self.width * rules["height"]
        self._ships = [ship["name"] for ship in rules["ships"]]
        self._kinds = list(dict.fromkeys(self._ships))
        self.shape = (len(Plane) + 2 * len(self._kinds), rules["height"], self.width)
        self.shots = [0] * lanes
        self._planes = np.zeros((lanes, self.shape[0], self.cells), np.float32)
        self._values: Any = self._planes.reshape(-1).data  # Quicker than numpy for one number at a time.
        self._lane_size = self._planes[0].size
        self._marks = bytearray(lanes * self.cells)
        self._too_close = [cells_too_close(rules, cell) for cell in range(self.cells)]
        self._afloat: list[list[str]] = [[] for _ in range(lanes)]

    def take(self, lane: int, message: Message) -> None:
        cells = self.cells
        if message["type"] == "new_game":
            self._planes[lane] = 0
            self._planes[lane, -len(self._kinds):] = 1
            self._marks[lane * cells:(lane + 1) * cells] = b"." * cells
            self.shots[lane] = 0
            self._afloat[lane] = list(self._ships)
        for event in message.get("events", ()):
            if event["event"] == "shot" and event["by"] == "you":
                x, y = event["cell"]
                cell = y * self.width + x
                self.shots[lane] = shots = self.shots[lane] + 1
                self._values[lane * self._lane_size + ORDER * cells + cell] = shots / cells
                self._marks[lane * cells + cell] = MISS if event["result"] == "miss" else HIT
                if "ship" in event:
                    self._take_name(lane, cell, event)

    def _take_name(self, lane: int, cell: int, event: Message) -> None:
        name, start, first = event["ship"], lane * self._lane_size, lane * self.cells
        named = FIRST_KIND + self._kinds.index(name)
        self._values[start + named * self.cells + cell] = 1
        if event["result"] == "sunk":
            self._afloat[lane].remove(name)
            self._values[start + SINKING * self.cells + cell] = 1
            afloat = self._afloat[lane].count(name) / self._ships.count(name)
            self._planes[lane, named + len(self._kinds)] = afloat
        for x, y in event.get("cells", ()):
            self._values[start + named * self.cells + y * self.width + x] = 1
            self._marks[first + y * self.width + x] = SUNK
            for near in self._too_close[y * self.width + x]:
                if self._marks[first + near] == OPEN:
                    self._marks[first + near] = TOO_CLOSE

    def arrays(self, lanes: Sequence[int] | slice = slice(None)) -> tuple[Observations, Masks]:
        """New ones, by lane: the observation as [plane, y, x], and whether each action is legal."""
        marked = np.frombuffer(self._marks, np.uint8).reshape(-1, 1, self.cells)[lanes] == MARKS
        planes = self._planes[lanes].copy()
        planes[:, :len(MARKS)] = marked
        return planes.reshape(-1, *self.shape), marked[:, Plane.OPEN] | marked[:, Plane.TOO_CLOSE]
