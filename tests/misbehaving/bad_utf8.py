# Expected: bad-reply
from harness import play, write

play(lambda line: write(b'{"note": "\xff\xfe", ' + line[1:].encode()))
