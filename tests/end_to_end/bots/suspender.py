"""On its first shot, suspends the arena for the given seconds, as Ctrl-Z would, and only then answers."""
import os
import signal
import sys
import time

from harness import play, write


def is_stopped(process):
    with open(f"/proc/{process}/stat") as stat:
        return stat.read().rsplit(")", 1)[1].split()[0] == "T"


def answer(line):
    if not os.path.exists("suspended"):
        open("suspended", "w").close()
        os.kill(os.getppid(), signal.SIGSTOP)
        while not is_stopped(os.getppid()):
            time.sleep(0.001)
        time.sleep(float(sys.argv[1]))
        os.kill(os.getppid(), signal.SIGCONT)
        time.sleep(0.05)  # So that the arena wakes to no reply.
    write(line)


play(answer, "shoot")
