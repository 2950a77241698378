# Expected: timeout
import time

from harness import play, write


def misdeed(line):
    while True:
        write("\r\n")
        time.sleep(0.01)


play(misdeed)
