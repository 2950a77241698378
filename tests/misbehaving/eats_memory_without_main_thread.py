# Expected: memory
import ctypes
import mmap
import threading
import time

from harness import play


def eat():
    hoard = mmap.mmap(-1, 400_000_000)
    for _ in range(400):
        hoard.write(b"x" * 1_000_000)
    time.sleep(600)


def misdeed(line):
    threading.Thread(target=eat).start()
    ctypes.CDLL(None).pthread_exit(None)


play(misdeed)
