"""On each of its turns, waits until the ponderer's child is seen to be paused or to run, and logs which."""
import os
import sys
import time

from harness import play, write


def state_and_ticks(child):
    with open(f"/proc/{child}/stat") as stat:
        fields = stat.read().rsplit(")", 1)[1].split()
    return fields[0], int(fields[11]) + int(fields[12])


def answer(line):
    with open("child") as note:
        child = int(note.read())
    state, start = state_and_ticks(child)
    ticks = start
    while state != "T" and ticks < start + 5:
        time.sleep(0.01)
        state, ticks = state_and_ticks(child)
    print("paused on" if state == "T" else "running on", len(os.sched_getaffinity(child)), file=sys.stderr)
    write(line)


play(answer, "shoot")
