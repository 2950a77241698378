# Expected: fleet-sunk
import sys

from harness import play, write


def misdeed(line):
    sys.stderr.write("noise " * 5000 + "\n")
    write(line)


play(misdeed)
