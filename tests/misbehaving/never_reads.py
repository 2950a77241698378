# Expected: timeout
import time

from harness import write

write("{}\n")
time.sleep(600)
