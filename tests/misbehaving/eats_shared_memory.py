# Expected: memory
import mmap
import time

from harness import play


def misdeed(line):
    hoard = mmap.mmap(-1, 400_000_000)
    for _ in range(400):
        hoard.write(b"x" * 1_000_000)
    time.sleep(600)


play(misdeed)
