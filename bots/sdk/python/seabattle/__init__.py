"""Train a Battleship policy against Sea Battle Arena's own referee, and then run it as a bot."""

from .arena import ArenaError
from .bot import Policy, run_bot
from .observation import Plane, UnsupportedRules
from .vector_env import HAS_GYMNASIUM, VectorEnv

__all__ = ["ArenaError", "Plane", "Policy", "UnsupportedRules", "VectorEnv", "run_bot"]

if HAS_GYMNASIUM:
    from .gymnasium_env import register

    register()
