# Expected: timeout
import time

from harness import play

play(lambda line: time.sleep(600))
