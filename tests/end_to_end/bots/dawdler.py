"""Takes the given seconds over each shot, and touches the file `playing` to show that a game is on."""
import sys
import time

from harness import play, write


def answer(line):
    open("playing", "w").close()
    time.sleep(float(sys.argv[1]))
    write(line)


play(answer, "shoot")
