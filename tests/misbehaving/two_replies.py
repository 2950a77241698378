# Expected: bad-shot
from harness import play, write

play(lambda line: write(line + line))
