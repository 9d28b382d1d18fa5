# cost: E*S; memory: 1; keeps state: no
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def is_open(maze, row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#"


def ball_position(maze, start, events, end_time):
    row, col = start
    for i, (time, tilt) in enumerate(events):
        until = events[i + 1][0] if i + 1 < len(events) else end_time
        dr, dc = WAYS[tilt]
        for _ in range(min(until, end_time) - time):
            if tilt == "flat" or not is_open(maze, row + dr, col + dc):
                break
            row += dr
            col += dc
    return [row, col]
