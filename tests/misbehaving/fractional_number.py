# Expected: bad-reply
from harness import play, write

play(lambda line: write('{"shots": [[0.5, 1]]}\n'))
