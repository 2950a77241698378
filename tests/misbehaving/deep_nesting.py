# Expected: bad-reply
from harness import play, write

play(lambda line: write('{"shots": ' + "[" * 20000 + "]" * 20000 + "}\n"))
