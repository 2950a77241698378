# Expected: bad-shot
from harness import play, write

play(lambda line: write('{"shots": [[99999999999999999999999, 4294967296]]}\n'))
