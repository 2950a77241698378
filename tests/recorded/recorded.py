"""Holds what one seeded run of each format and tool prints and stores against a recording.

Usage: recorded.py SEABATTLE [--record] FILE...

In a recording, a line that starts with `$ ` is a shell command, and one that starts with `< ` names a file to
show. What follows each is its output. --record writes the output anew, for a commit that means to change it.
"""
import csv
import difflib
import hashlib
import html
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
SMALL_RULES = {"width": 6, "height": 6,
               "fleet": [{"name": "cruiser", "length": 3}, {"name": "destroyer", "length": 2}]}

# Fields that depend on the machine, the build or the folder.
UNSTEADY = {"mean_move_ms", "p99_move_ms", "max_move_ms", "peak_memory_mb", "timing", "hash",
            "command", "arena_version"}


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def steady(value):
    if isinstance(value, dict):
        return {key: steady(value[key]) for key in sorted(value) if key not in UNSTEADY}
    if isinstance(value, list):
        return [steady(item) for item in value]
    return round(value, 3) + 0.0 if isinstance(value, float) else value


def json_lines(text):
    """A line for each field of one object, with a digest for what is long. Several objects get one digest."""
    if text.startswith("{\n") or text.count("\n") == 1:
        fields = {key: json.dumps(value) for key, value in steady(json.loads(text)).items()}
        return "".join(f"{key}: {value if len(value) < 120 else digest(value)}\n"
                       for key, value in fields.items())
    objects = [steady(json.loads(line)) for line in text.splitlines()]
    return f"{len(objects)} objects: {digest(json.dumps(objects))}\n"


def csv_lines(text):
    rows = list(csv.reader(io.StringIO(text)))
    kept = [index for index, heading in enumerate(rows[0]) if heading not in UNSTEADY]
    return "".join(",".join(row[index] for index in kept) + "\n" for row in rows)


def page_lines(text):
    body = re.sub(r'<time>.*?</time>|<section id="usage".*?</section>', "", text.split("<body>")[1],
                  flags=re.S)
    words = html.unescape(re.sub(r"<.*?>", " ", re.sub(r"</(tr|p|h\d)>", "\n", body)))
    return "".join(" ".join(line.split()) + "\n" for line in words.splitlines() if line.strip())


def text_lines(text):
    without_times = re.sub(r"^(## )?Time and memory\n\n?(.+\n)+", "", text, flags=re.M)
    return re.sub(r" +$", "", without_times, flags=re.M)


def shown(text, suffix=""):
    by_suffix = {".csv": csv_lines, ".html": page_lines}
    return by_suffix.get(suffix, json_lines if text.startswith("{") else text_lines)(text)


def play(recording, programs):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(TESTS / "end_to_end/bots", folder, dirs_exist_ok=True)
        (folder / "small.json").write_text(json.dumps(SMALL_RULES))
        env = {**os.environ, "PATH": f"{programs}:{os.environ['PATH']}", "SEABATTLE_HOME": f"{folder}/store"}
        for line in recording.splitlines(keepends=True):
            if line.startswith("$ "):
                done = subprocess.run(["bash", "-c", line[2:]], cwd=folder, env=env,
                                      capture_output=True, text=True)
                notes = "".join(f"! {note}\n" for note in done.stderr.splitlines())
                yield f"{line}{shown(done.stdout)}{notes}(exit {done.returncode})\n\n".replace(scratch, ".")
            elif line.startswith("< "):
                file = folder / line[2:].strip()
                yield f"{line}{shown(file.read_text(), file.suffix)}\n"


def main():
    differences = []
    for file in (Path(name) for name in sys.argv[2:] if name != "--record"):
        recorded = file.read_text()
        played = "".join(play(recorded, Path(sys.argv[1]).resolve().parent))
        if "--record" in sys.argv:
            file.write_text(played)
        else:
            differences += difflib.unified_diff(recorded.splitlines(True), played.splitlines(True),
                                                file.name, "played")
    sys.exit("".join(differences) or 0)


main()
