# Expected: timeout
import time

from harness import play, write


def misdeed(line):
    time.sleep(3)
    write(line)


play(misdeed)
