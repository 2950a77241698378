"""Has a child that tries to get away and burn CPU all the time. The file `child` gives its id."""
import os
import time

from harness import play, write

ready, tell = os.pipe()
if os.fork() == 0:
    os.setsid()
    os.sched_setaffinity(0, range(os.cpu_count()))
    with open("child", "w") as note:
        note.write(str(os.getpid()))
    os.write(tell, b".")
    end = time.monotonic() + 120
    while time.monotonic() < end:
        pass
    os._exit(0)
os.read(ready, 1)
play(write, "shoot")
