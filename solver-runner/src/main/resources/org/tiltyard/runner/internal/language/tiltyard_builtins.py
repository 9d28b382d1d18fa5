"""Counts the steps inside Python's built-ins, which run no line of Python.

A step is an element that is copied, shifted, passed over or compared. A built-in that has no rule
here counts nothing, and shows only in its line's time and in the call's allocation.
"""

from __future__ import annotations

import bisect
import math
import operator
from array import array
from collections import defaultdict, deque
from collections.abc import Callable, Sized
from queue import PriorityQueue
from types import BuiltinFunctionType, MethodType
from typing import Any

Function = Callable[..., Any]
Place = tuple[str, int]

CONTAINERS = frozenset({list, tuple, str, bytes, bytearray, array, deque, set, frozenset, dict})
# These are searched from one end, and not by a hash.
SEQUENCES = frozenset({list, tuple, str, array, deque})
KNOWN_MODULES = frozenset({"builtins", "array", "collections", "_bisect", "_heapq"})


def size(value: object) -> int:
    return len(value) if isinstance(value, Sized) else 0


# Each rule takes the result of a call, and then its arguments. A method's first is its object.


def copied(result: Any, source: Any = None, *others: Any) -> int:
    # A tuple made of a tuple is the same object again.
    return 0 if result is source else size(result)


def passed_over(result: Any, items: Any, *others: Any) -> int:
    return size(items)


def compared(result: Any, *candidates: Any) -> int:
    return size(candidates[0]) if len(candidates) == 1 else 0


def added(result: Any, target: Any, items: Any = (), *others: Any) -> int:
    return size(items)


def searched(found: int, items: Any, wanted: Any, start: int = 0, *end: int) -> int:
    span = range(len(items))[slice(start, *end or [None])]
    return len(span) if found < 0 else 1 + found - span.start


def searched_back(found: int, items: Any, wanted: Any, start: int = 0, *end: int) -> int:
    span = range(len(items))[slice(start, *end or [None])]
    return len(span) if found < 0 else span.stop - found


def shifted(result: Any, items: Any, index: int = -1, *inserted: Any) -> int:
    """Counts what lies behind the index, in a list that has just gained or lost an item there."""
    if type(items) is not list:
        return 0
    return len(range(len(items))[index:]) if index >= 0 else min(-index - 1, len(items))


def removed(result: Any, items: Any, *wanted: Any) -> int:
    # What is not passed over on the way to the item is shifted after it.
    return len(items) if type(items) is list else 0


def halved(result: Any, items: Any, *others: Any) -> int:
    return math.ceil(math.log2(max(1, size(items))))


def inserted_in_order(result: Any, items: Any, item: Any, *limits: int) -> int:
    return halved(result, items) + shifted(result, items, bisect.bisect(items, item) - 1)


# A push onto a heap is left out, since it usually makes a few comparisons, and each item that
# rises far is paid for by its pop.
NAMES: dict[Callable[..., int], str] = {
    copied: "list tuple bytes bytearray array deque set frozenset dict copy fromkeys join"
    " union intersection difference symmetric_difference",
    passed_over: "sum count reverse heapify split splitlines replace translate encode",
    compared: "min max",
    added: "extend extendleft update",
    searched: "index find",
    searched_back: "rindex rfind",
    shifted: "pop insert",
    removed: "remove",
    halved: "heappop heapreplace heappushpop bisect bisect_left bisect_right",
    inserted_in_order: "insort insort_left insort_right",
}
RULES = {name: rule for rule, names in NAMES.items() for name in names.split()}


def merge_steps(before: list[Any], after: list[Any]) -> int:
    """Python's sort merges the runs that are already in order, and passes once over each level."""
    rank_of = {id(item): rank for rank, item in enumerate(after)}
    ranks = [rank_of.get(id(item), 0) for item in before]
    falls = sum(a > b for a, b in zip(ranks, ranks[1:]))
    rises = sum(a < b for a, b in zip(ranks, ranks[1:]))
    return round(len(ranks) * (1 + math.log2(1 + min(falls, rises))))


def is_built_in(called: Any) -> bool:
    """Another library's function may have the name of a built-in, and take other arguments."""
    if type(called) is type:
        return called in CONTAINERS
    return type(called) is BuiltinFunctionType and (
        type(called.__self__) in CONTAINERS
        or called.__self__ is dict
        or called.__module__ in KNOWN_MODULES
    )


class Steps:
    """The steps of one call, by file and line. The rewritten solver calls these methods."""

    def __init__(self) -> None:
        self.by_place: defaultdict[Place, int] = defaultdict(int)

    def made(self, place: Place, value: Any) -> Any:
        """Takes the result of an operator or a slice, or a value that is unpacked or appended."""
        if type(value) in CONTAINERS:
            self.by_place[place] += len(value)
        return value

    def sequence(self, place: Place, items: Any) -> Any:
        """Takes what follows `in`, or what loses an item to `del`."""
        return Watched(self, place, items) if type(items) in SEQUENCES else items

    def function(self, place: Place, called: Any) -> Any:
        """Takes what is about to be called, and returns what to call in its place."""
        if type(called) is MethodType and type(called.__self__) is PriorityQueue:
            # The queue pops its heap in the library's code, which is not rewritten.
            if called.__name__.startswith("get"):
                self.by_place[place] += halved(None, called.__self__.queue)
        if not is_built_in(called):
            return called
        owner = getattr(called, "__self__", None)
        is_method = type(owner) in CONTAINERS
        if called.__name__ in ("sort", "sorted"):
            return self.sorting(place, owner if is_method else None)
        if called.__name__ not in RULES:
            return called
        rule = RULES[called.__name__]

        def counted(*arguments: Any, **keywords: Any) -> Any:
            result = called(*arguments, **keywords)
            given = (owner, *arguments) if is_method else arguments
            if given and not (keywords and rule is inserted_in_order):
                self.by_place[place] += rule(result, *given)
            return result

        return counted

    def sorting(self, place: Place, in_place: list[Any] | None) -> Function:
        def sort(*source: Any, **keywords: Any) -> list[Any] | None:
            items = list(*source) if in_place is None else in_place
            before = items.copy()
            items.sort(**keywords)
            self.by_place[place] += merge_steps(before, items)
            return items if in_place is None else None

        return sort


def position(items: Any, wanted: Any) -> int:
    try:
        return items.find(wanted) if isinstance(items, str) else operator.indexOf(items, wanted)
    except ValueError:
        return -1


class Watched:
    """Stands in for a sequence, in one search or one deletion."""

    def __init__(self, steps: Steps, place: Place, items: Any) -> None:
        self.steps, self.place, self.items = steps, place, items

    def __contains__(self, wanted: object) -> bool:
        found = position(self.items, wanted)
        self.steps.by_place[self.place] += searched(found, self.items, wanted)
        return found >= 0

    def __delitem__(self, index: Any) -> None:
        del self.items[index]
        first = (index.start or 0) if isinstance(index, slice) else index
        self.steps.by_place[self.place] += shifted(None, self.items, first)
