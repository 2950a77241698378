# Expected: resigned
from harness import play, write

play(lambda line: write('{"resign": true}\n'))
