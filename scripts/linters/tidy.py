"""Runs clang-tidy on the units of a build folder, but for those that have passed before with the same input.

Usage: tidy.py CLANG_TIDY BUILD_FOLDER PATTERN   (in the checkout's root)
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY, BUILD, PATTERN = sys.argv[1:]
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "seabattle-tidy"

# The analyzer's default budget of 225,000 nodes a function goes mostly on library code.
COMPILER_FLAGS = ["-Wno-unknown-warning-option", "-Wno-ignored-optimization-argument", "-UNDEBUG",
                  "-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000"]


def command_for(unit: dict[str, str]) -> list[str]:
    # In a test, the analyzer would follow little but the branches of Catch2's macros.
    analyzer = ",-clang-analyzer-*" if "/tests/" in unit["file"].removeprefix(os.getcwd()) else ""
    return [TIDY, "-p", BUILD, "--quiet", f"--checks=-bugprone-suspicious-include{analyzer}",
            *(f"--extra-arg={flag}" for flag in COMPILER_FLAGS)]


def fingerprint(unit: dict[str, str]) -> str:
    """Of all that decides the verdict: the tool, its settings, the flags, and every file that is read."""
    words = shlex.split(unit["command"])
    listing = subprocess.run([*words[:words.index("-o")], "-M", unit["file"]], cwd=unit["directory"],
                             check=True, stdout=subprocess.PIPE, text=True).stdout
    files = [TIDY, ".clang-tidy", *shlex.split(listing.replace("\\\n", " "))[1:]]
    digest = hashlib.sha256()
    for part in (repr([command_for(unit), words]).encode(), *(Path(file).read_bytes() for file in files)):
        # Without the checkout's path, so that a fresh clone finds what another has checked.
        digest.update(part.replace(os.getcwdb(), b""))
    return digest.hexdigest()


def passes(unit: dict[str, str]) -> bool:
    stamp = PASSED / fingerprint(unit)
    if not stamp.exists():
        run = subprocess.run([*command_for(unit), unit["file"]], stdout=subprocess.PIPE,
                             stderr=subprocess.STDOUT)
        if run.returncode != 0:
            sys.stdout.buffer.write(run.stdout)
            return False
        stamp.touch()
    return True


if __name__ == "__main__":
    PASSED.mkdir(parents=True, exist_ok=True)
    # Of the generated files, the unity files are the only ones that hold the project's code.
    units = [unit for unit in json.loads(Path(BUILD, "compile_commands.json").read_text())
             if ("/Unity/" in unit["file"] or f"/{BUILD}/" not in unit["file"])
             and re.search(PATTERN, unit["file"])]
    if not units:
        sys.exit(f"no unit matches {PATTERN}")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        sys.exit(0 if all(list(pool.map(passes, units))) else 1)
