# Expected: crash
import os
import time

from harness import play


def misdeed(line):
    os.close(1)
    time.sleep(600)


play(misdeed)
