# cost: T + E; memory: E; keeps state: no
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def is_open(maze, row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#"


def ball_position(maze, start, events, end_time):
    row, col = start
    changes = dict(events)
    dr, dc = 0, 0
    for second in range(end_time):
        if second in changes:
            dr, dc = WAYS[changes[second]]
        if is_open(maze, row + dr, col + dc):
            row += dr
            col += dc
    return [row, col]
