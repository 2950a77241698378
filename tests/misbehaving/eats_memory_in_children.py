# Expected: memory
import os
import time

from harness import play


def misdeed(line):
    os.fork()
    os.fork()
    hoard = b"x" * 90_000_000
    time.sleep(len(hoard))


play(misdeed)
