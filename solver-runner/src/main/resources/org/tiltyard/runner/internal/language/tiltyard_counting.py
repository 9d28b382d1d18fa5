"""Counts the lines that a Python solver runs, and measures their time and the call's memory.

In the solver's own files a line is one statement, wherever the line breaks are.
"""

from __future__ import annotations

import builtins
import gc
import glob
import os
import random
import sys
import threading
import time
import tracemalloc
from array import array
from collections import defaultdict
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

import tiltyard_rewriting as rewriting
from tiltyard_builtins import Place, Steps
from tiltyard_rewriting import OWN_FOLDER

Function = Callable[..., Any]

HOST_FILES = {sys.argv[0], *glob.glob(os.path.join(glob.escape(sys.path[0]), "tiltyard_*.py"))}

# Reading the processor's clock takes far longer than a line, so it is read only after a line that
# took this long, which may have waited for the processor.
LONG_LINE_NANOS = 100_000
# Windows counts a thread's time in steps that are far longer than a line takes.
PROCESSOR_CLOCK = time.perf_counter_ns if sys.platform == "win32" else time.thread_time_ns

# The numbers of one call's objects lie this far from the next call's, and give the same hashes.
NUMBERS_PER_CALL = 1 << 40

# A line this slow may do work inside a built-in, so its time is taken again.
SUSPECT_NANOS = 500
SUSPECT_NANOS_IN_ALL = 100_000
SUSPECT_FACTOR = 2

# A second call that differs from the first by more than this has kept some state.
SAME_SHARE = 0.02
SAME_SHARE_IF_RANDOM = 0.5
SAME_LINES = 20


class CountLimitError(BaseException):
    """The call passed its limit of lines. The solver's own handlers let this through."""


class Site:
    """One line of one function, with the lines of library code that it calls."""

    __slots__ = ("executions", "library_lines", "times")

    def __init__(self) -> None:
        self.executions = self.library_lines = 0
        self.times = array("q")

    @property
    def nanos(self) -> int:
        return sum(self.times)

    def keep_shorter_times(self, other: Site) -> None:
        """An interruption seldom hits the same execution of a line in two calls."""
        if len(other.times) == len(self.times):
            self.times = array("q", (min(pair) for pair in zip(self.times, other.times)))
        elif other.nanos < self.nanos:
            self.times = other.times


class Addresses:
    """Numbers objects in the order of their use, since real addresses differ from run to run."""

    def __init__(self) -> None:
        self.numbers: dict[int, tuple[int, object]] = {}
        self.last = 0
        self.new_classes: set[type] = set()
        self.build_class = builtins.__build_class__

    def number_of(self, thing: object) -> int:
        if id(thing) not in self.numbers:
            self.last += 1
            # The object is kept, so that no later object gets its address and so its number.
            self.numbers[id(thing)] = (self.last, thing)
        return self.numbers[id(thing)][0]

    def __enter__(self) -> Addresses:
        def build_class(body: Function, *arguments: Any, **keywords: Any) -> Any:
            made = self.build_class(body, *arguments, **keywords)
            if body.__code__.co_filename.startswith(OWN_FOLDER):
                self.new_classes.add(made)
            return made

        vars(builtins)["__build_class__"] = build_class
        return self

    def __exit__(self, *unused: object) -> None:
        vars(builtins)["__build_class__"] = self.build_class

    def adopt(self, made: type) -> None:
        """This waits until a class is in use, since a decorator may yet give it a hash."""
        if made in self.new_classes:
            self.new_classes.remove(made)
            if getattr(made, "__hash__") is object.__hash__:
                setattr(made, "__hash__", lambda thing: self.number_of(thing) % NUMBERS_PER_CALL)


class LineCounter:
    """Counts the lines of one call. Importing a module is start-up, and does not count."""

    def __init__(self, limit: int, addresses: Addresses, timed: bool = False) -> None:
        self.limit = limit
        self.addresses = addresses
        self.lines = 0
        self.depth = 0
        self.doubt = "NONE"
        self.importing = False
        self.sites: dict[CodeType, defaultdict[int, Site]] = {}
        self.tracers: dict[CodeType, Function] = {}
        self.current = Site()
        self.callers: list[Site] = []
        self.timed = timed
        self.line_began = self.idle = 0

    def on_call(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if self.importing or code.co_filename in HOST_FILES:
            return None
        if self.addresses.new_classes and code.co_name == "__init__":
            self.addresses.adopt(type(next(iter(frame.f_locals.values()), None)))
        if code.co_filename.startswith(OWN_FOLDER):
            self.callers.append(self.current)
            self.depth = max(self.depth, len(self.callers))
            return self.tracers.get(code) or self.tracers.setdefault(code, self.tracer_of(code))
        self.importing = code.co_filename.startswith("<frozen importlib")
        return self.on_import if self.importing else self.on_library_line

    def tracer_of(self, code: CodeType) -> Function:
        sites = self.sites[code] = defaultdict(Site)

        timed, clock = self.timed, time.perf_counter_ns

        def on_own_line(frame: FrameType, event: str, value: Any) -> Any:
            if timed:
                spent = clock() - self.line_began
                spent = spent if spent < LONG_LINE_NANOS else self.less_waits(spent)
                self.current.times.append(spent)
            if event == "line":
                self.current = sites[frame.f_lineno]
                self.current.executions += 1
                self.lines += 1
                if self.lines > self.limit:
                    raise self.past_limit()
            elif event == "return":
                self.current = self.callers.pop()
            if timed:
                self.line_began = clock()
            return on_own_line

        return on_own_line

    def past_limit(self) -> CountLimitError:
        (file, line, _), _ = max(
            self.by_place().items(), key=lambda each: each[1].executions + each[1].library_lines
        )
        return CountLimitError(f"{self.limit:,} operations, most at {file}:{line}")

    def less_waits(self, nanos: int) -> int:
        idle_before, self.idle = self.idle, time.perf_counter_ns() - PROCESSOR_CLOCK()
        return max(0, nanos - (self.idle - idle_before))

    def on_import(self, frame: FrameType, event: str, value: Any) -> Any:
        self.importing = event != "return"
        return self.on_import

    def on_library_line(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self.current.library_lines += 1
            self.lines += 1
            if self.lines > self.limit:
                raise self.past_limit()
        return self.on_library_line

    def on_thread(self, frame: FrameType, event: str, value: Any) -> Any:
        self.doubt = "THREADS"
        return self.on_library_line

    def count(self, function: Function, arguments: list[Any]) -> Any:
        random_state = random.getstate()
        threading.settrace(self.on_thread)
        # The collector's pauses would be charged to whichever line was running.
        if self.timed:
            gc.disable()
        self.less_waits(0)
        self.line_began = time.perf_counter_ns()
        sys.settrace(self.on_call)
        try:
            return function(*arguments)
        finally:
            sys.settrace(None)
            threading.settrace(lambda *unused: None)
            gc.enable()
            if random.getstate() != random_state:
                self.doubt = "RANDOM"

    def by_place(self) -> dict[tuple[str, int, str], Site]:
        """Two lambdas on one line are told apart by the order in which they were first called."""
        places = {}
        seen: defaultdict[tuple[str, int], int] = defaultdict(int)
        for code, sites in self.sites.items():
            seen[code.co_filename, code.co_firstlineno] += 1
            part = f"{code.co_firstlineno}.{seen[code.co_filename, code.co_firstlineno]}"
            file = os.path.relpath(code.co_filename, OWN_FOLDER)
            for number, site in sites.items():
                line = rewriting.source_line(code.co_filename, number)
                places[file, line, f"{part}.{number}"] = site
        return places


def measure_memory(
    load: Callable[[], Function], arguments: Callable[[], list[Any]]
) -> tuple[int, int]:
    """Returns the sum of each statement's rise in memory, and the peak.

    It uses no sys.settrace, for which Python allocates a frame or a dictionary at each call.
    """
    # An array holds its numbers without objects, which would be traced too.
    figures = array("q", [0, 0, 0])

    def record(now: int, highest: int) -> None:
        allocated, peak, before = figures
        figures[0] = allocated + max(0, highest - before)
        figures[1] = max(peak, highest)
        figures[2] = now

    def probe() -> bool:
        record(*tracemalloc.get_traced_memory())
        # By now the probe's own numbers are freed, so the next rise starts without them.
        tracemalloc.reset_peak()
        return True

    vars(builtins)[rewriting.PROBE] = probe
    # Before Python 3.11, a function's first call allocates its frame.
    probe()
    with rewriting.in_force(rewriting.add_probes):
        function, given = load_anew(load, None), arguments()
        # A full collection empties the lists of spare objects, whose reuse would not be traced.
        gc.collect()
        tracemalloc.start()
        try:
            function(*given)
            probe()
        finally:
            tracemalloc.stop()
    return max(figures[0], figures[1]), figures[1]


def count_steps(
    load: Callable[[], Function], arguments: Callable[[], list[Any]]
) -> dict[Place, int]:
    """Returns the steps inside built-ins. They have a call to themselves, which is not timed."""
    steps = vars(builtins)[rewriting.STEPS] = Steps()
    with Addresses() as addresses, rewriting.in_force(rewriting.watch_built_ins):
        function = load_anew(load, addresses)
        steps.by_place.clear()
        function(*arguments())
    return {
        (os.path.relpath(path, OWN_FOLDER), line): count
        for (path, line), count in steps.by_place.items()
    }


def load_anew(load: Callable[[], Function], addresses: Addresses | None) -> Function:
    """Forgets the solver's modules first, so that no cache of an earlier call changes the count."""
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(OWN_FOLDER):
            del sys.modules[name]
    function = load()
    if addresses:
        getattr(function, "__globals__", {}).setdefault("id", addresses.number_of)
        for made in list(addresses.new_classes):
            addresses.adopt(made)
    return function


def has_suspect_line(sites: list[Site]) -> bool:
    usual = min(site.nanos / (site.executions + site.library_lines) for site in sites)
    return any(
        site.nanos > SUSPECT_NANOS_IN_ALL
        and site.nanos / (site.executions + site.library_lines)
        > max(SUSPECT_NANOS, SUSPECT_FACTOR * usual)
        for site in sites
    )


def count(
    load: Callable[[], Function], arguments: Callable[[], list[Any]], limit: int, detail: str
) -> tuple[str, Any]:
    """Returns the figures of a call, and its answer."""

    timed = detail != "TOTAL"

    def calls(again: bool) -> tuple[LineCounter, LineCounter, Any]:
        with Addresses() as addresses, rewriting.in_force(rewriting.number_statements):
            first, second = LineCounter(limit, addresses, timed), LineCounter(2 * limit, addresses)
            function = load_anew(load, addresses)
            numbered_in_loading = addresses.last
            answer = first.count(function, arguments())
            if again:
                addresses.last = NUMBERS_PER_CALL + numbered_in_loading
                second.count(function, arguments())
        return first, second, answer

    first, second, answer = calls(again=detail == "MEMORY")
    places = first.by_place()
    head = f"{first.lines} {first.doubt} {first.depth} {len(places)}"
    if detail == "MEMORY":
        share = SAME_SHARE if first.doubt == "NONE" else SAME_SHARE_IF_RANDOM
        keeps_state = abs(first.lines - second.lines) > max(SAME_LINES, share * first.lines)
        allocated, peak = measure_memory(load, arguments)
        head += f" {allocated} {peak} {second.lines} {int(keeps_state)}"
    if timed and places and has_suspect_line(list(places.values())):
        for place, site in calls(again=False)[0].by_place().items():
            if place in places:
                places[place].keep_shorter_times(site)
    steps = count_steps(load, arguments) if timed else {}
    # The first part of a line gets all its steps.
    rows = (
        f"\n{line} {part} {site.executions} {site.executions + site.library_lines}"
        f" {site.nanos} {steps.pop((file, line), 0)} {file}"
        for (file, line, part), site in places.items()
    )
    return head + "".join(rows), answer
