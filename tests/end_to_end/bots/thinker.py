"""Spends $MS milliseconds over each shot. $WAY is sleep, compute, or a number of threads that compute."""
import os
import threading
import time

from harness import play, write

WAY, SECONDS = os.environ["WAY"], int(os.environ["MS"]) / 1000


def compute(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


def answer(line):
    if WAY == "sleep":
        time.sleep(SECONDS)
    elif WAY == "compute":
        compute(SECONDS)
    else:
        threads = [threading.Thread(target=compute, args=[SECONDS / int(WAY)]) for _ in range(int(WAY))]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    write(line)


play(answer, "shoot")
