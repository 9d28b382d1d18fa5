"""Finds the comparisons inside sorting, heaps and bisection, which run no line of Python.

A line's time shows a power of the size, but is too rough to show a logarithm.
"""

from __future__ import annotations

import bisect
import builtins
import heapq
import math
import queue
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

Function = Callable[..., Any]

# Each of these makes about log2(n) comparisons in the list that is its first argument. A push is
# left out, since it usually makes a few, and each item that sinks far is paid for by its pop.
HALVING = [
    (heapq, ["heappop", "heapreplace", "heappushpop"]),
    (queue, ["heappop"]),
    (bisect, ["bisect", "bisect_left", "bisect_right", "insort", "insort_left", "insort_right"]),
]


def merge_steps(before: list[Any], after: list[Any]) -> int:
    """Python's sort merges the runs that are already in order, and passes once over each level."""
    rank_of = {id(item): rank for rank, item in enumerate(after)}
    ranks = [rank_of.get(id(item), 0) for item in before]
    falls = sum(a > b for a, b in zip(ranks, ranks[1:]))
    rises = sum(a < b for a, b in zip(ranks, ranks[1:]))
    return round(len(ranks) * math.log2(1 + min(falls, rises)))


@contextmanager
def watching(charge: Callable[[int], None]) -> Iterator[None]:
    """Wraps the functions. The solver must be loaded inside, as it may import them by name."""

    def halving(function: Function) -> Function:
        def wrapper(*arguments: Any, **keywords: Any) -> Any:
            if arguments and type(arguments[0]) in (list, tuple):
                charge(len(arguments[0]).bit_length())
            return function(*arguments, **keywords)

        return wrapper

    def sort(items: Iterable[Any], **keywords: Any) -> list[Any]:
        before = list(items)
        after = before.copy()
        after.sort(**keywords)
        charge(merge_steps(before, after))
        return after

    originals = [(owner, name, getattr(owner, name)) for owner, names in HALVING for name in names]
    for owner, name, function in originals:
        setattr(owner, name, halving(function))
    originals.append((builtins, "sorted", sorted))
    vars(builtins)["sorted"] = sort
    try:
        yield
    finally:
        for owner, name, function in originals:
            setattr(owner, name, function)


def sort_profiler(charge: Callable[[int], None]) -> Function:
    """A list's method cannot be wrapped, so this function for sys.setprofile watches its calls."""
    unsorted: list[list[Any]] = []

    def on_event(frame: FrameType, event: str, called: Any) -> None:
        if event[:2] == "c_" and called.__name__ == "sort" and frame.f_code.co_filename != __file__:
            if not isinstance(getattr(called, "__self__", None), list):
                return
            if event == "c_call":
                unsorted.append(list.copy(called.__self__))
            else:
                charge(merge_steps(unsorted.pop(), called.__self__))

    return on_event
