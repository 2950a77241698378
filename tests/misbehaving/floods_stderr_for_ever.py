# Expected: timeout
import sys

from harness import play


def misdeed(line):
    while True:
        sys.stderr.write("noise " * 1000)


play(misdeed)
