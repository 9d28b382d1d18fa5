"""A solver as a program: tiltyard check --exec "python3 examples/exec-solver.py".

Any language will do. Read a problem on a line, answer on a line, flush, and repeat.
"""

import json
import sys

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def is_open(maze: list[str], row: int, col: int) -> bool:
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] == "."


def ball_position(
    maze: list[str], start: list[int], events: list[tuple[int, str]], end_time: int
) -> list[int]:
    row, col = start
    for number, (time, state) in enumerate(events):
        until = events[number + 1][0] if number + 1 < len(events) else end_time
        seconds = min(until, end_time) - time
        down, right = STEPS.get(state, (0, 0))
        while state != "flat" and seconds > 0 and is_open(maze, row + down, col + right):
            row, col, seconds = row + down, col + right, seconds - 1
    return [row, col]


if __name__ == "__main__":
    for line in sys.stdin:
        problem = json.loads(line)
        answer = ball_position(
            problem["maze"], problem["start"], problem["events"], problem["end_time"]
        )
        print(json.dumps(answer), flush=True)
