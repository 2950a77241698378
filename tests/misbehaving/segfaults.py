# Expected: crash
import os
import signal

from harness import play

play(lambda line: os.kill(os.getpid(), signal.SIGSEGV))
