# Expected: bad-reply
import sys

from harness import play, write


def misdeed(line):
    sys.stderr.write("\x1b]0;title\x07\n")
    write("\x1b[2J\x1b[31mboo\n")


play(misdeed)
