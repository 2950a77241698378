"""Checks that each header opens with its purpose, and that a folder includes only those below it.

Usage: layout.py FILE...
"""
import re
import sys
from pathlib import Path

# From the bottom up, as in docs/architecture.md.
ARENA = ["support", "games", "model", "store", "host", "analysis", "stats", "report", "pairing", "tournament",
         "intake", "service", "human", "server", "cli"]

# The only ways between the two programs.
CROSSINGS = {
    ("arena/analysis", "bots/inference"),
    ("arena/human", "bots/sdk"),
    ("bots/training", "arena/analysis"),
    ("bots/training", "arena/games"),
    ("bots/training", "arena/support"),
}

# Numbers and reports are made from plain data, wherever it comes from.
NO_STORE = {"arena/host", "arena/analysis", "arena/stats", "arena/report", "arena/pairing"}


def folder_of(path: str) -> str:
    parts = path.split("/")
    return "/".join(parts[:2]) if parts[0] in ("arena", "bots") else parts[0]


def may_include(user: str, used: str) -> bool:
    top, _, name = user.partition("/")
    used_top, _, used_name = used.partition("/")
    if top in ("tests", "packaging") or used == "protocol" or (user, used) in CROSSINGS:
        return True
    if top != used_top or (used == "arena/store" and user in NO_STORE):
        return False
    return top == "bots" or ARENA.index(used_name) <= ARENA.index(name)


def problems(path: str) -> list[str]:
    text = Path(path).read_text()
    found = [f"{path}: {folder_of(path)} may not include {header}"
             for header in re.findall(r'^#include "(.*\.hpp)"', text, re.MULTILINE)
             if not may_include(folder_of(path), folder_of(header))]
    if path.endswith(".hpp") and not text.startswith("// "):
        found.append(f"{path}: a header opens with a comment that gives its purpose")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(problem for path in sys.argv[1:] for problem in problems(path)) or 0)
