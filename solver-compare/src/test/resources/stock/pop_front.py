# cost: E^2 + E*S; memory: E; keeps state: no
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def is_open(maze, row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#"


def ball_position(maze, start, events, end_time):
    row, col = start
    pending = list(events)
    while pending:
        time, tilt = pending.pop(0)
        until = pending[0][0] if pending else end_time
        dr, dc = WAYS[tilt]
        for _ in range(min(until, end_time) - time):
            if tilt == "flat" or not is_open(maze, row + dr, col + dc):
                break
            row += dr
            col += dc
    return [row, col]
