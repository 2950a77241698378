# Expected: crash
import os

from harness import play, write


def misdeed(line):
    write(line.strip())
    os._exit(0)


play(misdeed)
