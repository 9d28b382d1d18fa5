# cost: T + E; memory: 1; keeps state: no
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def ball_position(maze, start, events, end_time):
    row, col = start
    way, coming = WAYS["flat"], 0
    for second in range(end_time):
        while coming < len(events) and events[coming][0] <= second:
            way = WAYS[events[coming][1]]
            coming += 1
        r, c = row + way[0], col + way[1]
        if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
            row, col = r, c
    return [row, col]
