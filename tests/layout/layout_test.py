"""The layout linter keeps formats and tools out of the core. Usage: layout_test.py LINTER"""
import subprocess
import sys
import tempfile
from pathlib import Path

CASES = [
    ("arena/contest/a.cpp", '#include "arena/formats/rounds/format.hpp"', "may not include"),
    ("arena/formats/swiss/a.cpp", '#include "arena/tools/review/shots.hpp"', "may not include"),
    ("arena/report/a.cpp", "if (plan.is_ladder()) {}", "has ladder"),
    ("arena/report/web/a.js", "const isSwiss = true;", "has Swiss"),
    ("arena/contest/a.cpp", 'return name == "compare";', 'has "compare"'),
    ("arena/contest/a.cpp", "upgrade(fortune);", ""),
    ("arena/formats/ladder/a.cpp", '#include "arena/contest/format.hpp"  // A ladder.', ""),
]

for path, text, complaint in CASES:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, path).parent.mkdir(parents=True)
        Path(folder, path).write_text(text + "\n")
        done = subprocess.run([sys.executable, sys.argv[1], path], cwd=folder, capture_output=True, text=True)
    assert (done.returncode != 0) == bool(complaint) and complaint in done.stderr, (path, text, done.stderr)
