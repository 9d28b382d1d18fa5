WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}


def ball_position(
    maze: list[str], start: list[int], events: list[tuple[int, str]], end_time: int
) -> list[int]:
    row, col = start
    for (time, state), (until, _) in zip(events, events[1:] + [(end_time, "flat")]):
        down, right = WAYS[state]
        for _second in range(time, min(until, end_time)):
            inside = 0 <= row + down < len(maze) and 0 <= col + right < len(maze[0])
            if state == "flat" or not inside or maze[row + down][col + right] == "#":
                break
            row, col = row + down, col + right
    return [row, col]
