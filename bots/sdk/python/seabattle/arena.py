"""A running `seabattle guest`, which referees the games."""

import json
import os
import shutil
import subprocess
import tempfile
import weakref
from typing import IO, Any

Message = dict[str, Any]

BAD_INPUT = 2  # The arena's exit status.


class ArenaError(RuntimeError):
    """The arena is not installed, or has failed."""


def _end(process: "subprocess.Popen[bytes]", errors: IO[bytes]) -> None:
    with process, errors:
        process.kill()


class Arena:
    def __init__(self, arguments: list[str]) -> None:
        program = shutil.which(os.environ.get("SEABATTLE", "seabattle"))
        if program is None:
            raise ArenaError(
                "the seabattle program was not found: put it on the PATH, or name it in SEABATTLE"
            )
        self._errors = tempfile.TemporaryFile()
        # In a session of its own, it outlives a Ctrl-C that the caller catches.
        self._process = subprocess.Popen(
            [program, "guest", *arguments],
            stdin=subprocess.PIPE,
            bufsize=1 << 16,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            start_new_session=True,
        )
        self.close = weakref.finalize(self, _end, self._process, self._errors)

    def notes(self) -> str:
        """What it has written to stderr, but for the note that a bot runs unconfined."""
        text = os.pread(self._errors.fileno(), 1 << 16, 0).decode(errors="replace")
        return "\n".join(line for line in text.splitlines() if not line.startswith("note: "))

    def send(self, line: str) -> None:
        assert self._process.stdin is not None
        data = memoryview(f"{line}\n".encode())
        try:
            while data:
                data = data[os.write(self._process.stdin.fileno(), data):]
        except BrokenPipeError:
            pass  # receive() says why.

    def receive(self) -> Message:
        assert self._process.stdout is not None
        line = self._process.stdout.readline()
        if not line.endswith(b"\n"):
            status = self._process.wait()
            error = ValueError if status == BAD_INPUT else ArenaError
            raise error(self.notes() or f"the arena ended with status {status}")
        message: Message = json.loads(line)
        return message
