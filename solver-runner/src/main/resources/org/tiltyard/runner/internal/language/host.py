"""Holds Python solvers in a child process, and speaks the lines that HostMessages.java describes.

Its arguments are the memory limit in MB, and PROBLEM=FILE for each solver.
"""

from __future__ import annotations

import base64
import builtins
import importlib.util
import json
import operator
import os
import queue
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from typing import Any

import tiltyard_counting as counting

MAX_FRAMES = 12
MAX_FAULT_LENGTH = 4000
MAX_SAMPLE = 200_000
STRAY_PROCESSOR_SECONDS = 0.3
STRAY_WALL_SECONDS = 3

# Practice sites import these for a solution, so code that was written there relies on them.
PRELUDE = ["math", "bisect", "functools", "heapq", "itertools", "typing", "collections"]
SIGNATURES = {
    "tilt": "ball_position(maze, start, events, end_time)",
    "route": "plan_route(maze, walls, start, goals, rules)",
}
STATES = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


class NoSolverError(Exception):
    """The file is no solver."""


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


def prelude() -> dict[str, Any]:
    names: dict[str, Any] = {"sys": sys}
    for name in PRELUDE:
        module = names[name] = importlib.import_module(name)
        for member in getattr(module, "__all__", dir(module)):
            if not member.startswith("_") and not hasattr(builtins, member):
                names[member] = getattr(module, member)
    return names


def load(problem: str, path: str) -> Callable[..., Any]:
    os.chdir(os.path.dirname(path))
    # Under any name but "__main__", the file's own main block does not run.
    module_name = os.path.basename(path)[:-3] if os.path.exists("solution.py") else "solution"
    spec = importlib.util.spec_from_file_location(module_name, path)
    if spec is None or spec.loader is None:
        raise NoSolverError("the file's name must end in .py")
    module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
    vars(module).update(prelude())
    if os.path.dirname(path) not in sys.path:
        sys.path.insert(0, os.path.dirname(path))
    spec.loader.exec_module(module)
    name = SIGNATURES[problem].partition("(")[0]
    first, second = name.split("_")
    for spelling in name, first + second.title():
        owner = module if hasattr(module, spelling) else getattr(module, "Solution", object)()
        function: Callable[..., Any] | None = getattr(owner, spelling, None)
        if function is not None:
            return function
    raise NoSolverError("it defines no " + " and no ".join(SIGNATURES.values()))


def tilt_arguments(problem: dict[str, Any]) -> list[Any]:
    events = [(time, state) for time, state in problem["events"]]
    return [problem["maze"], problem["start"], events, problem["end_time"]]


def route_arguments(problem: dict[str, Any]) -> list[Any]:
    maze = problem["maze"]
    walls = problem.get("walls") or ["0" * len(maze[0])] * len(maze)
    goals = {(row, col) for row, col in problem.get("goals") or [problem["goal"]]}
    usual = {"moves": "roll", "arrive": "pass", "minimize": "tilts"}
    rules = {name: problem.get(name, value) for name, value in usual.items()}
    return [maze, walls, tuple(problem["start"]), goals, rules]


def tilt_answer(answer: Any) -> str:
    row, col = answer
    return f"[{operator.index(row)}, {operator.index(col)}]"


def route_answer(answer: Any, problem: dict[str, Any], exact: bool) -> str:
    if answer is NotImplemented:
        return '{"supported": false}'
    if answer is None:
        return json.dumps({"exact": exact, "found": False})
    if isinstance(answer, str):
        return json.dumps({"exact": exact, "found": True, "letters": answer})
    events: list[tuple[int, str]] = []
    seconds = 0
    row, col = problem["start"]
    for cell in answer:
        down, right = operator.index(cell[0]) - row, operator.index(cell[1]) - col
        length = abs(down + right)
        if down and right:
            raise ValueError
        if length and (not events or events[-1][1] != STATES[down // length, right // length]):
            events.append((seconds, STATES[down // length, right // length]))
        row, col, seconds = row + down, col + right, seconds + length
    return json.dumps({"exact": exact, "found": True, "events": events, "end_time": seconds})


class Solver:
    """A file's function for one problem. The file is loaded when it is first needed."""

    def __init__(self, argument: str) -> None:
        self.problem, _, path = argument.partition("=")
        self.path = os.path.abspath(path)
        self.function: Callable[..., Any] | None = None

    def loaded(self) -> Callable[..., Any]:
        self.function = self.function or load(self.problem, self.path)
        return self.function

    def use(self) -> str:
        self.loaded()
        return ""

    def arguments(self, text: str) -> list[Any]:
        """They are made anew for each call, which may change them."""
        problem = json.loads(text)
        return tilt_arguments(problem) if self.problem == "tilt" else route_arguments(problem)

    def text_of(self, answer: Any, text: str) -> str:
        try:
            if self.problem == "tilt":
                return tilt_answer(answer)
            exact = getattr(self.loaded(), "__globals__", {}).get("EXACT", True)
            return route_answer(answer, json.loads(text), bool(exact))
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
        width = len(arguments[0][0])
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
            lambda: load(self.problem, self.path), lambda: self.arguments(text), int(limit), detail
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


def describe(error: BaseException) -> str:
    """Keeps the frames that are the solver's own."""
    frames = [
        f"\n    at {frame.name} ({os.path.basename(frame.filename)}:{frame.lineno}): {frame.line}"
        for frame in reversed(traceback.extract_tb(error.__traceback__))
        if frame.filename not in counting.HOST_FILES and frame.filename[:1] != "<"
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
    except counting.CountLimitError as error:
        send("COUNT_LIMIT", str(error))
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
    megabytes, *files = sys.argv[1:]
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()
    lines = os.fdopen(os.dup(0), encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = os.fdopen(1, "w", buffering=1, encoding="utf-8", errors="replace")
    threading.Thread(target=listen, args=(lines, requests), daemon=True).start()
    limit_memory(int(megabytes))
    # Enough for one call for each event of the classic size.
    sys.setrecursionlimit(12_000)
    vars(builtins)["report_expanded"] = Expansions.report
    solvers: dict[str, Solver] = {}
    for solver in map(Solver, files):
        name = f"{solver.problem} {os.path.basename(solver.path)}"
        if name in solvers:
            name = f"{solver.problem} {os.path.relpath(solver.path)}"
        solvers[name] = solver
    chosen = next(iter(solvers.values()))
    send("ok", "\n".join("{0}\t{1}\t{1}".format(*name.split(" ", 1)) for name in solvers))
    while True:
        word, _, argument = requests.get().rstrip("\n").partition(" ")
        if word == "use":
            chosen = solvers[argument]
            reply(chosen.use)
        else:
            reply(getattr(chosen, word), argument)


if __name__ == "__main__":
    main()
