# Expected: bad-fleet
from harness import play, write

play(lambda line: write('{"ships": [[[0, 0]], [[0, 0]]]}\n'), "place")
