"""Burns CPU all the time, and logs how much of it fell between its own requests."""
import os
import sys
import time

from harness import play, write


def burnt():
    with open(f"/proc/{child}/stat") as stat:
        return sum(map(int, stat.read().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def answer(line):
    print("burnt", burnt(), "cores", len(os.sched_getaffinity(child)), file=sys.stderr, flush=True)
    write(line)


child = os.fork()
if child == 0:
    os.setsid()
    os.sched_setaffinity(0, range(os.cpu_count()))
    end = time.monotonic() + 120
    while time.monotonic() < end:
        pass
    os._exit(0)
play(answer, "shoot")
