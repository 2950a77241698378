"""Runs a policy as a bot."""

from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from typing import Callable

import numpy as np
from numpy.typing import ArrayLike

from .arena import Message
from .observation import Masks, Observations, Observer, UnsupportedRules

Policy = Callable[[Observations, Masks], ArrayLike]


class _Bot:
    def __init__(self, policy: Policy, lanes: int) -> None:
        self._policy = policy
        self._lanes = lanes
        self._observer: Observer | None = None

    def answer(self, messages: list[Message]) -> list[Message]:
        replies: list[Message] = []
        shooting: dict[int, Message] = {}
        for message in messages:
            lane = message.get("lane", 0)
            if message["type"] == "hello":
                replies.append(self._greet(message["rules"]))
            elif self._observer is not None:
                self._observer.take(lane, message)
            if message["type"] == "place":
                replies.append({"ships": "auto"})
            elif message["type"] == "shoot":
                replies.append(shooting.setdefault(lane, {}))
        if shooting and self._observer is not None:
            actions = np.asarray(self._policy(*self._observer.arrays(list(shooting))))
            if actions.shape != (len(shooting),):
                raise ValueError(
                    f"the policy must give one action for each of {len(shooting)} observations, "
                    f"and gave an array of shape {actions.shape}"
                )
            for reply, action in zip(shooting.values(), actions.tolist()):
                reply["shots"] = [divmod(action, self._observer.width)[::-1]]
        return replies

    def _greet(self, rules: Message) -> Message:
        try:
            # The matches of one process all have the same rules.
            self._observer = self._observer or Observer(rules, self._lanes)
        except UnsupportedRules as error:
            return {"unsupported": str(error)}
        return {"lanes": self._lanes, "board": False}


def run_bot(policy: Policy, lanes: int = 256) -> None:
    """Speaks the bot protocol on stdin and stdout, until the end of input.

    `policy(observations, action_masks)` is given arrays as VectorEnv gives them, for any number of games, and
    returns an action for each. What it prints goes to stderr.
    """
    bot = _Bot(policy, lanes)
    stdout = sys.stdout
    with redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            message = json.loads(line)
            is_batch = message["type"] == "batch"
            replies = bot.answer(message["messages"] if is_batch else [message])
            for reply in [{"replies": replies}] if is_batch else replies:
                print(json.dumps(reply), file=stdout, flush=True)
