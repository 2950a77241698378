# Expected: bad-reply
from harness import play, write

play(lambda line: write('{"shots": [[1e999, 1]]}\n'))
