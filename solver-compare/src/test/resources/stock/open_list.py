# cost: E*S^3; memory: S^2; keeps state: no
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def ball_position(maze, start, events, end_time):
    row, col = start
    free = []
    for r, line in enumerate(maze):
        for c, square in enumerate(line):
            if square != "#":
                free.append((r, c))
    for i, (time, tilt) in enumerate(events):
        until = events[i + 1][0] if i + 1 < len(events) else end_time
        dr, dc = WAYS[tilt]
        for _ in range(min(until, end_time) - time):
            if tilt == "flat" or (row + dr, col + dc) not in free:
                break
            row += dr
            col += dc
    return [row, col]
