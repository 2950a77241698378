# Expected: fleet-sunk
import signal
import time

from harness import play, write

play(write)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
time.sleep(600)
