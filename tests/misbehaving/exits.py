# Expected: crash
import sys

from harness import play

play(lambda line: sys.exit(3))
