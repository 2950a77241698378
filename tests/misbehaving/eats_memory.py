# Expected: memory
import time

from harness import play


def misdeed(line):
    hoard = []
    for _ in range(60):
        hoard.append(b"x" * 10_000_000)
    time.sleep(600)


play(misdeed)
