"""A lawful bot that does one misdeed. Each bot here names its expected reason on its first line.

A bot's first argument is the request at which it misbehaves; the default is `shoot`.
Its second is how many of those it answers lawfully first.
With LANES set it offers that many, and misbehaves inside a batch.
"""
import json
import os
import sys

STAGE = sys.argv[1] if len(sys.argv) > 1 else "shoot"
LAWFUL = int(sys.argv[2]) if len(sys.argv) > 2 else 0
LANES = int(os.environ.get("LANES", 0))
last_batch = []  # Its lawful replies, with None where a reply of the misdeed's own is to go.


def lawful_reply(message):
    if message["type"] == "hello":
        return {"lanes": LANES} if LANES else {}
    if message["type"] == "batch":
        return {"replies": [reply for reply in map(lawful_reply, message["messages"]) if reply is not None]}
    if message["type"] == "place":
        return {"ships": "auto"}
    if message["type"] == "sacrifice":
        return {"sacrifice": message["ships"][0]["cells"][0]}
    if message["type"] == "shoot":
        rows = list(enumerate(message["board"]))
        cells = [[x, y] for mark in ".-" for y, row in rows for x, c in enumerate(row) if c == mark]
        return {"shots": cells[: message["shots"]]}
    return None


def write(data):
    if last_batch and isinstance(data, str) and data.startswith(('{"shots', '{"ships', '{"resign')):
        data = '{"replies": [%s]}\n' % ", ".join(reply or data.strip() for reply in last_batch)
    sys.stdout.buffer.write(data if isinstance(data, bytes) else data.encode())
    sys.stdout.buffer.flush()


def play(misdeed, stage=STAGE):
    """Calls misdeed(line) in place of writing the lawful line, but not in the start-up check (seed 0)."""
    in_roll_call = False
    asked = 0
    for text in sys.stdin:
        message = json.loads(text)
        in_roll_call = in_roll_call or message.get("seed") == 0
        reply = lawful_reply(message)
        line = "" if reply is None else json.dumps(reply) + "\n"
        is_due = stage in [one["type"] for one in message.get("messages", [message])]
        asked += is_due
        if is_due and asked > LAWFUL and not in_roll_call:
            last_batch[:] = [None if one["type"] == stage else json.dumps(lawful_reply(one))
                             for one in message.get("messages", []) if lawful_reply(one) is not None]
            misdeed(line)
        else:
            write(line)
