# Expected: crash
import os
import time

from harness import play


def misdeed(line):
    for _ in range(200):
        if os.fork() == 0:
            time.sleep(600)
    time.sleep(600)


play(misdeed)
