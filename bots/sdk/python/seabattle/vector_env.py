"""Many games at once, with the `reset` and `step` of a Gymnasium vector environment."""

from __future__ import annotations

import os
import random
import warnings
from contextlib import closing
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .arena import Arena, ArenaError, Message
from .observation import Masks, Observations, Observer

HAS_GYMNASIUM = find_spec("gymnasium") is not None
if HAS_GYMNASIUM:
    import gymnasium

    if gymnasium.__version__.startswith("0."):
        HAS_GYMNASIUM = False
        warnings.warn(f"SeaBattle-v0 and the spaces need Gymnasium 1.0, and this is {gymnasium.__version__}")

if TYPE_CHECKING or not HAS_GYMNASIUM:
    Base = object
else:
    Base = gymnasium.vector.VectorEnv

Info = dict[str, Any]

MOST_ENVS = 65_536
PREPARATIONS = {"hello": '{"board":false}', "place": '{"ships":"auto"}'}
REWARDS = {"win": 1, "draw": 0, "loss": -1}
MOST_EMPTY_GAMES = 20  # In a row, that ended before the first shot.


class VectorEnv(Base):
    """An action is the cell `y * width + x`, and a step is one shot.

    With no opponent, an episode is sinking a uniformly random fleet, at a reward of -1 a shot. `opponent` is
    any bot that `seabattle` can name; then the only reward is 1 for a win or -1 for a loss. An illegal action
    forfeits: alone, it costs a shot at every cell that is left. The step after an episode's end ignores its
    action, and gives the first observation of the next.
    """

    def __init__(
        self,
        num_envs: int,
        rules: str | os.PathLike[str] = "classic",
        opponent: str | os.PathLike[str] | None = None,
        seed: int | None = None,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"the environment draws nothing, so render_mode cannot be {render_mode!r}")
        if not isinstance(num_envs, (int, np.integer)) or not 1 <= num_envs <= MOST_ENVS:
            raise ValueError(f"num_envs must be a whole number from 1 to {MOST_ENVS}, not {num_envs!r}")
        self.num_envs = int(num_envs)
        self._is_alone = opponent is None
        self._arguments = [f"--rules={os.fspath(rules)}"]
        # Asked with an opponent, as the arena would refuse some rules by advising one, which is no cure here.
        with closing(Arena([*self._arguments, "random"])) as probe:
            self.rules: Message = probe.receive()["rules"]
        self._observer = Observer(self.rules, self.num_envs)
        self.observation_shape: tuple[int, int, int] = self._observer.shape
        _, self.height, self.width = self.observation_shape
        self._arguments += ["--match-length=100"] if opponent is None else ["--", os.fspath(opponent)]
        self._seeds = random.Random(None if seed is None else str(seed))
        self._has_warned = False
        self._start()
        self._shots = [
            f'{{"shots":[[{cell % self.width},{cell // self.width}]]}}'
            for cell in range(self._observer.cells)
        ]
        if HAS_GYMNASIUM:
            # Gymnasium 1.0 has no other mode, and no name for this one.
            modes = getattr(gymnasium.vector, "AutoresetMode", None)
            self.metadata = {"autoreset_mode": modes.NEXT_STEP} if modes else {}
            self.single_observation_space = gymnasium.spaces.Box(0, 1, self.observation_shape, np.float32)
            self.single_action_space = gymnasium.spaces.Discrete(self._observer.cells)
            self.observation_space = gymnasium.vector.utils.batch_space(
                self.single_observation_space, num_envs
            )
            self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, num_envs)

    def _start(self) -> None:
        self._arena = Arena([f"--seed={self._seeds.getrandbits(64)}", *self._arguments])
        if self._arena.receive()["rules"] != self.rules:
            raise ValueError("the rules file has changed since the environment was made")
        self._is_fresh, self.closed = True, False
        self._asked: list[int] | None = None  # The lanes that owe a shot.

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Info]:
        """Begins new games in every environment. The same seed gives the same games."""
        if options:
            raise ValueError(f"reset takes no options, and was given {', '.join(options)}")
        if seed is not None:
            self._seeds.seed(str(seed))
        if seed is not None or not self._is_fresh:
            self._arena.close()
            self._start()
        self._is_fresh = False
        self._arena.send(f'{{"lanes":{self.num_envs},"board":false}}')
        self._receive([])
        return self._look()

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float64], Masks, Masks, Info]:
        """Gives observations, rewards, which episodes have ended, which were cut short (none), and info."""
        cells = np.asarray(actions)
        if cells.shape != (self.num_envs,) or cells.dtype.kind not in "iu":
            raise ValueError(
                f"step needs {self.num_envs} whole numbers, not {cells.dtype} of shape {cells.shape}"
            )
        if self._asked is None:
            raise RuntimeError("call reset() before step(), and again after a step that was interrupted")
        cells = cells[self._asked]
        if cells.size > 0 and not 0 <= cells.min() <= cells.max() < self._observer.cells:
            raise ValueError(f"an action is a cell from 0 to {self._observer.cells - 1}")
        asked, self._asked = self._asked, None
        self._reply([self._shots[cell] for cell in cells.tolist()])
        rewards = np.zeros(self.num_envs)
        rewards[asked] = -1 if self._is_alone else 0
        ended, forfeits = np.zeros((2, self.num_envs), np.bool_)
        for lane, message in self._receive(asked).items():
            ended[lane], forfeits[lane] = True, message["type"] == "forfeit"
            if not self._is_alone:
                rewards[lane] = REWARDS[message.get("outcome", "loss")]
            elif forfeits[lane]:
                rewards[lane] = self._observer.shots[lane] - self._observer.cells
        observations, info = self._look()
        info.update(forfeit=forfeits, _forfeit=ended)
        return observations, rewards, ended.copy(), np.zeros_like(ended), info

    def close(self, **_: Any) -> None:
        self._asked, self._is_fresh, self.closed = None, False, True
        self._arena.close()

    def __enter__(self) -> VectorEnv:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        """The arena ends by itself, and Gymnasium's close() here would fail if it never started."""

    def _look(self) -> tuple[Observations, Info]:
        observations, masks = self._observer.arrays()
        masks[~masks.any(axis=1)] = True  # Its game is over, so any action will do.
        return observations, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}

    def _reply(self, replies: list[str]) -> None:
        self._arena.send(f'{{"replies":[{",".join(replies)}]}}')

    def _receive(self, moved: list[int]) -> dict[int, Message]:
        """Reads on to the next shots. Gives the last message of each game that those lanes were playing."""
        take = self._observer.take
        for _ in range(3 * MOST_EMPTY_GAMES):
            asked, preparations, endings = [], [], {}
            for message in self._arena.receive()["messages"]:
                lane, kind = message["lane"], message["type"]
                take(lane, message)
                if kind == "shoot":
                    asked.append(lane)
                elif kind in PREPARATIONS:
                    preparations.append(PREPARATIONS[kind])
                elif kind in ("game_over", "forfeit"):
                    endings[lane] = message
                    self._warn_if_given_away(message)
            if not preparations:
                self._asked = asked
                return {lane: endings[lane] for lane in endings.keys() & moved}
            self._reply(preparations)
        raise ArenaError(f"the opponent gives up every game before a shot is fired\n{self._arena.notes()}")

    def _warn_if_given_away(self, message: Message) -> None:
        is_forfeit = message.get("outcome") == "win" and message["reason"] not in ("fleet-sunk", "resigned")
        if is_forfeit and not self._has_warned:
            self._has_warned = True
            warnings.warn(self._arena.notes().removeprefix("warning: "), RuntimeWarning, stacklevel=4)
