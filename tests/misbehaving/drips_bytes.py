# Expected: timeout
import time

from harness import play, write


def misdeed(line):
    for character in line.rjust(1000):
        write(character)
        time.sleep(0.05)


play(misdeed)
