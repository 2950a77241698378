# Expected: crash
import os
import time

from harness import play


def misdeed(line):
    if os.fork() == 0:
        time.sleep(600)
    os._exit(0)


play(misdeed)
