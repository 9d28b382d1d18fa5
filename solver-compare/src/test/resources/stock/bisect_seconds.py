# cost: T*log(E) + E; memory: E; keeps state: no
from bisect import bisect_right

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def is_open(maze, row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#"


def ball_position(maze, start, events, end_time):
    row, col = start
    times = [time for time, _ in events]
    for second in range(end_time):
        i = bisect_right(times, second) - 1
        dr, dc = WAYS[events[i][1] if i >= 0 else "flat"]
        if is_open(maze, row + dr, col + dc):
            row += dr
            col += dc
    return [row, col]
