# Expected: timeout
from harness import play, write


def misdeed(line):
    while True:
        write("\n" * 4096)


play(misdeed)
