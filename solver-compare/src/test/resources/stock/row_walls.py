# cost: E*S^2; memory: S^2; keeps state: no
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def ball_position(maze, start, events, end):
    side, (r, c) = len(maze), start
    walls = [[x for x in range(side) if row[x] == "#"] for row in maze]
    for i, (time, state) in enumerate(events):
        until = min(events[i + 1][0] if i + 1 < len(events) else end, end)
        dr, dc = WAYS[state]
        for _ in range(time, until):
            if dr + dc and 0 <= r + dr < side and 0 <= c + dc < side and c + dc not in walls[r + dr]:
                r, c = r + dr, c + dc
            else:
                break
    return [r, c]
