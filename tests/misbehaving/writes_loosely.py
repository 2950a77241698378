# Expected: fleet-sunk
from harness import play, write

play(lambda line: write("\r\n\ufeff" + line.replace("]]", ".0]]").replace("\n", "\r\n\n")))
