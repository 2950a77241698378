"""Checks that each header opens with its purpose, that a folder includes only those below it, and that
the core names no format and no tool.
Usage: layout.py FILE...
"""
import re
import sys
from pathlib import Path

# From the bottom up, as in docs/internals/architecture.md.
CORE = ["support", "games", "model", "store", "host", "analysis", "stats", "report", "matches",
        "intake", "roster", "contest"]
ARENA = [*CORE, "formats", "tools", "site", "cli"]

# The only ways between the two programs.
CROSSINGS = {
    ("arena/analysis", "bots/inference"),
    ("arena/formats", "bots/skill"),
    ("arena/intake", "bots/levels"),
    ("arena/intake", "bots/skill"),
    ("arena/tools", "bots/inference"),
    ("arena/tools", "bots/sdk"),
    ("arena/tools", "bots/skill"),
    ("bots/training", "arena/analysis"),
    ("bots/training", "arena/games"),
    ("bots/training", "arena/support"),
}

# Numbers and reports are made from plain data, wherever it comes from.
NO_STORE = {"arena/host", "arena/analysis", "arena/stats", "arena/report"}

# Words that only a format or a tool has a use for.
FEATURE_WORDS = re.compile(r"(?<![a-z])(round.?robin|gauntlet|swiss|knockout|elimination|ladder|grade"
                           r"|gradebook|sprt|bench|calibrate|calibration|tune|tuner|tuning)s?"
                           r"(?![a-z])", re.IGNORECASE)

# These are common words too, and count only as a namespace or a string in C++.
FEATURE_NAMES = re.compile(r'\b(formats|tools|site|cli)::|"(compare|groups|review|analyze|play)"')

# These record what releases have stored, and what the course sites call their columns.
STORED_NAMES = {"arena/model/plan_upgrade.cpp", "arena/store/reserved_files.hpp", "arena/roster/headings.cpp"}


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


def features_named(path: str, text: str) -> set[str]:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    names = [] if path.endswith(".js") else FEATURE_NAMES.finditer(text)
    return {found.group() for found in (*FEATURE_WORDS.finditer(words), *names)}


def problems(path: str) -> list[str]:
    text = Path(path).read_text()
    found = [f"{path}: {folder_of(path)} may not include {header}"
             for header in re.findall(r'^#include "(.*\.hpp)"', text, re.MULTILINE)
             if not may_include(folder_of(path), folder_of(header))]
    if path.endswith(".hpp") and not text.startswith("// "):
        found.append(f"{path}: a header opens with a comment that gives its purpose")
    if folder_of(path) in (f"arena/{name}" for name in CORE) and path not in STORED_NAMES:
        found += [f"{path}: the core names no format and no tool, but this has {word}"
                  for word in sorted(features_named(path, text))]
    return found


if __name__ == "__main__":
    sys.exit("\n".join(problem for path in sys.argv[1:] for problem in problems(path)) or 0)
