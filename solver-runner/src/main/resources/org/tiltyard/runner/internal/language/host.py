"""Holds a Python solver in a child process, and speaks the lines that HostMessages.java describes."""

from __future__ import annotations

import base64
import importlib.util
import json
import operator
import os
import queue
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from typing import Any

MAX_FRAMES = 12
STRAY_GRACE_SECONDS = 0.3


class NoSolverError(Exception):
    """The file is no solver."""


class StrayThreadError(Exception):
    """The solver left a thread running. The message is its name."""


def send(word: str, text: str) -> None:
    sys.stdout.flush()
    encoded = base64.b64encode(text[:4000].encode(errors="replace")).decode()
    os.write(2, f"\n@tiltyard {word} {encoded}\n".encode())


def limit_memory(megabytes: int) -> None:
    """Where this is not possible, the judge's own watch on memory still holds."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def load(path: str) -> Callable[..., Any]:
    sys.path.insert(0, os.path.dirname(path))
    # Under this name the file's own `if __name__ == "__main__"` block does not run.
    spec = importlib.util.spec_from_file_location("solution", path)
    if spec is None or spec.loader is None:
        raise NoSolverError("the file's name must end in .py")
    module = sys.modules["solution"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    owner = module if hasattr(module, "ball_position") else getattr(module, "Solution", object)()
    function: Callable[..., Any] | None = getattr(owner, "ball_position", None)
    if function is None:
        raise NoSolverError("it defines no ball_position(maze, start, events, end_time)")
    return function


def solve(function: Callable[..., Any], text: str) -> str:
    problem = json.loads(text)
    events = [(time, state) for time, state in problem.pop("events")]
    threads = set(threading.enumerate())
    send("began", "")
    answer = function(problem["maze"], problem["start"], events, problem["end_time"])
    for thread in set(threading.enumerate()) - threads:
        thread.join(STRAY_GRACE_SECONDS)
        if thread.is_alive():
            raise StrayThreadError(thread.name)
    try:
        row, col = answer
        return f"[{operator.index(row)}, {operator.index(col)}]"
    except (TypeError, ValueError):
        return repr(answer)


def describe(error: BaseException) -> str:
    """Keeps the frames that are the solver's own."""
    frames = [
        f"\n    at {frame.name} ({os.path.basename(frame.filename)}:{frame.lineno}): {frame.line}"
        for frame in reversed(traceback.extract_tb(error.__traceback__))
        if frame.filename != __file__ and not frame.filename.startswith("<")
    ]
    distinct = list(dict.fromkeys(frames))[:MAX_FRAMES]
    return f"{type(error).__name__}: {error}" + "".join(distinct)


def reply(work: Callable[..., str], *arguments: object) -> None:
    try:
        send("ok", work(*arguments))
    except SyntaxError as error:
        error.filename = os.path.basename(error.filename or "")
        send("DOES_NOT_BUILD", "".join(traceback.format_exception_only(type(error), error)))
    except NoSolverError as error:
        send("DOES_NOT_BUILD", str(error))
    except StrayThreadError as error:
        send("STRAY_THREAD", str(error))
    except MemoryError:
        send("OUT_OF_MEMORY", "")
    except (Exception, SystemExit) as error:
        send("EXCEPTION", describe(error))


def listen(lines: Iterable[str], requests: queue.SimpleQueue[str]) -> None:
    """Only listens, so that the child ends with the judge even in an endless loop."""
    for line in lines:
        requests.put(line)
    os._exit(0)


def main() -> None:
    path, megabytes = sys.argv[1:]
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()
    lines = os.fdopen(os.dup(0), encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = os.fdopen(1, "w", buffering=1, encoding="utf-8", errors="replace")
    threading.Thread(target=listen, args=(lines, requests), daemon=True).start()
    limit_memory(int(megabytes))
    # Enough for one call for each event of the classic size.
    sys.setrecursionlimit(12_000)
    loaded: list[Callable[..., Any]] = []

    def discover() -> str:
        loaded.append(load(path))
        return "tilt " + os.path.basename(path)

    reply(discover)
    while True:
        word, _, argument = requests.get().partition(" ")
        if word == "solve":
            reply(solve, loaded[0], argument)
        else:
            send("ok", "")


if __name__ == "__main__":
    main()
