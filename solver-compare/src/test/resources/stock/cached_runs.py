# cost: E + S^2; memory: S^2; keeps state: yes
from functools import lru_cache

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def is_open(maze, row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#"


@lru_cache(maxsize=4)
def run_lengths(maze, dr, dc):
    rows, cols = range(len(maze)), range(len(maze[0]))
    run = [[0] * len(cols) for _ in rows]
    for r in reversed(rows) if dr > 0 else rows:
        for c in reversed(cols) if dc > 0 else cols:
            if is_open(maze, r + dr, c + dc):
                run[r][c] = run[r + dr][c + dc] + 1
    return run


def ball_position(maze, start, events, end_time):
    row, col = start
    runs = {tilt: run_lengths(tuple(maze), *way) for tilt, way in WAYS.items() if tilt != "flat"}
    for i, (time, tilt) in enumerate(events):
        until = events[i + 1][0] if i + 1 < len(events) else end_time
        if tilt != "flat" and time < end_time:
            steps = min(min(until, end_time) - time, runs[tilt][row][col])
            row += steps * WAYS[tilt][0]
            col += steps * WAYS[tilt][1]
    return [row, col]
