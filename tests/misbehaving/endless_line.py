# Expected: bad-reply
from harness import play, write


def misdeed(line):
    while True:
        write("[" * 4096)


play(misdeed)
