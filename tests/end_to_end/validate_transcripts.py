"""Holds transcripts against the protocol's schema, and prints the types of message that it saw."""
import json
import pathlib
import sys

from jsonschema import Draft202012Validator

schema = json.loads(pathlib.Path(sys.argv[1]).read_text())
Draft202012Validator.check_schema(schema)
kinds = [choice["$ref"].rpartition("/")[2] for choice in schema["oneOf"]]
validators = {
    name: Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"})
    for name in schema["$defs"]
}
seen = set()
for path in pathlib.Path(sys.argv[2]).rglob("*.txt"):
    for line in path.read_text().splitlines():
        message = json.loads(line[2:])
        if line.startswith(">"):
            kind = kinds[kinds.index(message["type"])]
            validators[kind].validate(message)
            seen |= {kind} | {event["event"] + "_event" for event in message.get("events", [])}
        else:
            validators[kind + "_reply"].validate(message)
print(" ".join(sorted(seen)))
