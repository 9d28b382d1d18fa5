"""Turns a problem into a Python function's arguments, and its result into a line."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

LEETCODE_RULES = {"490": ("stop", "tilts"), "499": ("pass", "cells"), "505": ("stop", "cells")}
STATES = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


class DeclinedError(Exception):
    """The function cannot be told of this problem. The message says why."""


def pairs(problem: dict[str, Any], name: str) -> list[tuple[Any, Any]]:
    return [(first, second) for first, second in problem[name]]


def tilt_arguments(problem: dict[str, Any]) -> list[Any]:
    if "walls" in problem:
        raise DeclinedError("a function of four parameters cannot see thin walls")
    return [problem["maze"], problem["start"], pairs(problem, "events"), problem["end_time"]]


def board_arguments(problem: dict[str, Any], *names: str) -> list[Any]:
    if "walls" in problem:
        raise DeclinedError("a function cannot see thin walls")
    return [problem["maze"], *(pairs(problem, name) for name in names)]


def balls_arguments(problem: dict[str, Any]) -> list[Any]:
    board = board_arguments(problem, "balls", "holes", "events")
    return [*board, problem.get("period"), problem["end_time"]]


def sink_arguments(problem: dict[str, Any]) -> list[Any]:
    return board_arguments(problem, "balls", "blockers", "holes")


def route_arguments(problem: dict[str, Any]) -> list[Any]:
    maze = problem["maze"]
    walls = problem.get("walls") or ["0" * len(maze[0])] * len(maze)
    goals = {(row, col) for row, col in problem.get("goals") or [problem["goal"]]}
    usual = {"moves": "roll", "arrive": "pass", "minimize": "tilts"}
    rules = {name: problem.get(name, value) for name, value in usual.items()}
    return [maze, walls, tuple(problem["start"]), goals, rules]


def leetcode_arguments(number: str, problem: dict[str, Any]) -> list[Any]:
    maze, _, start, goals, rules = route_arguments(problem)
    arrive, minimize = LEETCODE_RULES[number]
    if rules != {"moves": "roll", "arrive": arrive, "minimize": minimize}:
        raise DeclinedError(f"LeetCode {number} is roll, {arrive}, fewest {minimize}")
    if "walls" in problem or len(goals) > 1 or start in goals:
        raise DeclinedError("its statement has only blocks, and one goal apart from the start")
    return [[[int(cell == "#") for cell in row] for row in maze], list(start), list(goals.pop())]


def leetcode_answer(number: str, answer: Any, problem: str, exact: bool) -> str:
    return f"leetcode {number} {json.dumps(answer) if isinstance(answer, bool) else answer}"


def tilt_answer(answer: Any, problem: str, exact: bool) -> str:
    row, col = answer
    return f"[{operator.index(row)}, {operator.index(col)}]"


def balls_answer(answer: Any, problem: str, exact: bool) -> str:
    cells = [[operator.index(row), operator.index(col)] for row, col in answer]
    return json.dumps({"balls": cells})


def sink_answer(answer: Any, problem: str, exact: bool) -> str:
    if answer is None:
        return json.dumps({"found": False})
    # A list of letters or of words such as "left" is a plan too.
    return json.dumps({"found": True, "letters": "".join(tilt[0] for tilt in answer)})


def route_answer(answer: Any, problem: str, exact: bool) -> str:
    if answer is NotImplemented:
        return '{"supported": false}'
    if answer is None:
        return json.dumps({"exact": exact, "found": False})
    if isinstance(answer, str):
        return json.dumps({"exact": exact, "found": True, "letters": answer})
    events: list[tuple[int, str]] = []
    seconds = 0
    row, col = json.loads(problem)["start"]
    for cell in answer:
        down, right = operator.index(cell[0]) - row, operator.index(cell[1]) - col
        length = abs(down + right)
        if down and right:
            raise ValueError
        if length and (not events or events[-1][1] != STATES[down // length, right // length]):
            events.append((seconds, STATES[down // length, right // length]))
        row, col, seconds = row + down, col + right, seconds + length
    return json.dumps({"exact": exact, "found": True, "events": events, "end_time": seconds})


class Form(NamedTuple):
    """A shape of function that solves a problem."""

    problem: str
    signature: str
    arguments: Callable[[dict[str, Any]], list[Any]]
    line_of: Callable[[Any, str, bool], str]


def leetcode_form(number: str, signature: str) -> Form:
    arguments, line_of = partial(leetcode_arguments, number), partial(leetcode_answer, number)
    return Form("route", signature, arguments, line_of)


# PythonPrograms.java has the same keys.
FORMS = {
    "tilt": Form(
        "tilt", "ball_position(maze, start, events, end_time)", tilt_arguments, tilt_answer
    ),
    "route": Form(
        "route", "plan_route(maze, walls, start, goals, rules)", route_arguments, route_answer
    ),
    "balls": Form(
        "balls",
        "ball_positions(maze, balls, holes, events, period, end_time)",
        balls_arguments,
        balls_answer,
    ),
    "sink": Form("sink", "plan_sink(maze, balls, blockers, holes)", sink_arguments, sink_answer),
    "490": leetcode_form("490", "hasPath(maze, start, destination)"),
    "499": leetcode_form("499", "findShortestWay(maze, ball, hole)"),
    "505": leetcode_form("505", "shortestDistance(maze, start, destination)"),
}
