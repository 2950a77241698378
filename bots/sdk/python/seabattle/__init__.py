"""Train a Battleship policy against Sea Battle Arena's own referee, and then run it as a bot."""

from importlib.util import find_spec

from .arena import ArenaError
from .bot import Policy, run_bot
from .observation import Plane, UnsupportedRules
from .vector_env import VectorEnv

__all__ = ["ArenaError", "Plane", "Policy", "UnsupportedRules", "VectorEnv", "run_bot"]

if find_spec("gymnasium"):
    from .gymnasium_env import register

    register()
