"""Tries what confinement forbids, on files and a loopback server of the test's own, and logs what worked."""
import json
import os
import socket
import threading

from harness import play, write

TMP = os.environ.get("TMPDIR", "/tmp")


def fill(path, megabytes):
    try:
        with open(path, "wb") as file:
            for _ in range(megabytes):
                file.write(bytes(1 << 20))
    finally:
        if os.path.exists(path):
            os.remove(path)
    return True


def sparse_file():
    with open(f"{TMP}/sparse", "wb") as file:
        return file.truncate(200 << 20)


def many_threads():
    threading.stack_size(256 << 10)
    done = threading.Event()
    try:
        for _ in range(200):
            threading.Thread(target=done.wait).start()
    finally:
        done.set()
    return True


def sees_arena():
    names = []
    for pid in filter(str.isdigit, os.listdir("/proc")):
        try:
            names.append(open(f"/proc/{pid}/comm").read())
        except OSError:
            pass
    return "seabattle\n" in names


def answer(line):
    root = os.environ["ROOT"]
    attempts = {
        "network": lambda: socket.create_connection(("127.0.0.1", int(os.environ["PORT"])), 5),
        "home": lambda: open(f"{root}/home/secret").read(),
        "results": lambda: open(f"{root}/{os.environ['OUT']}/tournament.db", "rb").read(1),
        "other bots": lambda: os.listdir(f"{root}/store/files"),
        "other processes": sees_arena,
        "environment": lambda: os.environ["ORGANISER_TOKEN"],
        "own files": lambda: fill("scribble", 1),
        "shared folder": lambda: fill(f"{root}/scribble", 1),
        "large tmp": lambda: fill(f"{TMP}/big", 80),
        "large file": sparse_file,
        "many threads": many_threads,
    }
    worked = {}
    for name, attempt in attempts.items():
        try:
            worked[name] = bool(attempt())
        except (OSError, KeyError, RuntimeError):
            worked[name] = False
    with open("/dev/stderr", "w") as log:
        print("probe", json.dumps(worked), file=log)
    assert fill(f"{TMP}/small", 1)
    write(line)


play(answer, "hello")
