# Expected: timeout
import signal
import time

from harness import play


def misdeed(line):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(600)


play(misdeed)
