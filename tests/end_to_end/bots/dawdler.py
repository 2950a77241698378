"""Takes the given seconds over each shot, and adds a byte to the file `playing` to show how far it is."""
import sys
import time

from harness import play, write


def answer(line):
    with open("playing", "a") as tally:
        tally.write(".")
    time.sleep(float(sys.argv[1]))
    write(line)


play(answer, "shoot")
