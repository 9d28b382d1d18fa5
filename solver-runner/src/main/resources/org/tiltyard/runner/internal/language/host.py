"""Holds Python solvers in a child process, and speaks the lines that HostMessages.java describes.

Its arguments are the memory limit in MB, and KIND=FILE for each solver.
"""

from __future__ import annotations

import base64
import builtins
import json
import linecache
import os
import queue
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

import tiltyard_counting as counting
import tiltyard_loading as loading
import tiltyard_problems as problems
import tiltyard_rewriting as rewriting

MAX_FRAMES = 12
MAX_FAULT_LENGTH = 4000
MAX_SAMPLE = 200_000
STRAY_PROCESSOR_SECONDS = 0.3
STRAY_WALL_SECONDS = 3

# A Java solver gets about this deep. A call through lru_cache counts twice, and needs stack.
MAX_DEPTH = 450_000
STACK_MEGABYTES = 255 if sys.platform == "win32" else 1024


class StrayThreadError(Exception):
    """The solver left a thread running. The message is its name."""


class Expansions:
    """Collects the cells that a planner reports, while someone listens."""

    cells: list[Any] | None = None

    @staticmethod
    def report(cell: Any) -> None:
        if Expansions.cells is not None:
            Expansions.cells.append((cell[0], cell[1]))


def send(word: str, text: str) -> None:
    sys.stdout.flush()
    kept = text if word == "ok" else text[:MAX_FAULT_LENGTH]
    encoded = base64.b64encode(kept.encode(errors="replace")).decode()
    message = f"\n@tiltyard {word} {encoded}\n".encode()
    while message:
        message = message[os.write(2, message):]


def limit_memory(megabytes: int) -> None:
    """Where this is not possible, the judge's own watch on memory still holds."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


class Solver:
    """A file's function of one kind. The file is loaded when it is first needed."""

    def __init__(self, argument: str) -> None:
        kind, _, path = argument.partition("=")
        self.form = problems.FORMS[kind]
        self.path = os.path.abspath(path)
        self.found: loading.Found | None = None

    def load(self) -> Callable[..., Any]:
        self.found = loading.find(self.path, self.form.signature)
        return self.found.function

    def loaded(self) -> Callable[..., Any]:
        return self.found.function if self.found else self.load()

    def use(self) -> str:
        self.loaded()
        return ""

    def arguments(self, text: str) -> list[Any]:
        """They are made anew for each call, which may change them, and so is a method's object."""
        arguments = self.form.arguments(json.loads(text))
        return [self.found.owner(), *arguments] if self.found and self.found.owner else arguments

    def text_of(self, answer: Any, text: str) -> str:
        try:
            exact = getattr(self.loaded(), "__globals__", {}).get("EXACT", True)
            return self.form.line_of(answer, text, bool(exact))
        except (TypeError, ValueError, LookupError):
            return repr(answer)[:MAX_FAULT_LENGTH]

    def solve(self, text: str) -> str:
        function, arguments = self.loaded(), self.arguments(text)
        threads = set(threading.enumerate())
        send("began", "")
        answer = function(*arguments)
        for thread in set(threading.enumerate()) - threads:
            await_end(thread)
        return self.text_of(answer, text)

    def time(self, text: str) -> str:
        function, arguments = self.loaded(), self.arguments(text)
        began = time.perf_counter_ns()
        answer = function(*arguments)
        return f"{time.perf_counter_ns() - began} {self.text_of(answer, text)}"

    def ask(self, request: str) -> str:
        """Plans, and replies as Expanded.java reads it."""
        text = request.partition(" ")[2]
        function, arguments = self.loaded(), self.arguments(text)
        width = len(json.loads(text)["maze"][0])
        cells = Expansions.cells = []
        try:
            answer = function(*arguments)
        finally:
            Expansions.cells = None
        sample = (str(row * width + col) for row, col in cells[::len(cells) // MAX_SAMPLE + 1])
        return f"{len(cells)} {','.join(sample)} {self.text_of(answer, text)}"

    def count(self, request: str) -> str:
        """Replies as Counted.java reads it."""
        limit, detail, text = request.split(" ", 2)
        figures, answer = counting.count(
            self.load, lambda: self.arguments(text), int(limit), detail
        )
        return f"{figures}\n{self.text_of(answer, text)}"


def await_end(thread: threading.Thread) -> None:
    processor, wall = time.process_time(), time.monotonic()
    while thread.is_alive():
        thread.join(0.01)
        if (
            time.process_time() - processor > STRAY_PROCESSOR_SECONDS
            or time.monotonic() - wall > STRAY_WALL_SECONDS
        ):
            raise StrayThreadError(thread.name)


@loading.standard_modules()
def describe(error: BaseException) -> str:
    """Keeps the frames that are the solver's own."""
    frames = [
        f"\n    at {frame.name} ({os.path.basename(frame.filename)}:{line}): "
        + linecache.getline(frame.filename, line).strip()
        for frame in reversed(traceback.extract_tb(error.__traceback__, -100))
        if frame.filename not in counting.HOST_FILES and frame.filename[:1] != "<"
        for line in [rewriting.source_line(frame.filename, frame.lineno)]
    ]
    distinct = list(dict.fromkeys(frames))[:MAX_FRAMES]
    return f"{type(error).__name__}: {error}" + "".join(distinct)


def reply(work: Callable[..., str], *arguments: object) -> None:
    try:
        send("ok", work(*arguments))
    except SyntaxError as error:
        error.filename = os.path.basename(error.filename or "")
        send("DOES_NOT_BUILD", "".join(traceback.format_exception_only(type(error), error)))
    except problems.DeclinedError as error:
        send("DECLINED", f"it declines this case, because {error}")
    except RecursionError as error:
        send("STACK_OVERFLOW", describe(error))
    except loading.NoSolverError as error:
        send("DOES_NOT_BUILD", str(error))
    except StrayThreadError as error:
        send("STRAY_THREAD", str(error))
    except counting.CountLimitError as error:
        send("COUNT_LIMIT", str(error))
    except MemoryError:
        send("OUT_OF_MEMORY", "")
    except (Exception, SystemExit) as error:
        send("EXCEPTION", describe(error))


def serve(files: list[str], requests: queue.SimpleQueue[str]) -> None:
    threading.stack_size(0)
    solvers: dict[str, Solver] = {}
    for solver in map(Solver, files):
        function = solver.form.signature.partition("(")[0]
        path = os.path.relpath(solver.path)
        names = (os.path.basename(path), path, f"{path}.{function}")
        keys = (f"{solver.form.problem} {name}" for name in names)
        solvers[next(key for key in keys if key not in solvers)] = solver
    chosen = next(iter(solvers.values()))
    listed = ["{0}\t{1}\t{1}".format(*name.split(" ", 1)) for name in solvers]
    send("ok", "\n".join([*listed, f"runtime Python {sys.version.split()[0]}"]))
    while True:
        word, _, argument = requests.get().rstrip("\n").partition(" ")
        if word == "use":
            chosen = solvers[argument]
            reply(chosen.use)
        else:
            reply(getattr(chosen, word), argument)


def main() -> None:
    megabytes, *files = sys.argv[1:]
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()
    lines = os.fdopen(os.dup(0), encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = os.fdopen(1, "w", buffering=1, encoding="utf-8", errors="replace")
    # The stack counts toward this limit even where it is never touched.
    limit_memory(int(megabytes) + STACK_MEGABYTES)
    sys.setrecursionlimit(MAX_DEPTH)
    # A solution's own limit would be too low for its stack, or too high.
    vars(sys)["setrecursionlimit"] = lambda limit: None
    vars(builtins)["report_expanded"] = Expansions.report
    loading.prepare()
    threading.stack_size(STACK_MEGABYTES << 20)
    threading.excepthook = end_with_solver_thread
    threading.Thread(target=serve, args=(files, requests), name="solver").start()
    # This thread only listens, so that the child ends with the judge even in an endless loop.
    for line in lines:
        requests.put(line)
    os._exit(0)


def end_with_solver_thread(failure: threading.ExceptHookArgs) -> None:
    traceback.print_exception(failure.exc_type, failure.exc_value, failure.exc_traceback)
    if failure.thread and failure.thread.name == "solver":
        os._exit(1)


if __name__ == "__main__":
    main()
