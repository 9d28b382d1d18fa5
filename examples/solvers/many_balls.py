"""Many balls as a plain function: each rolls once for an event, and a map finds the cycle."""

from __future__ import annotations

Cell = tuple[int, int]
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def tilt(
    maze: list[str], pieces: list[Cell], holes: set[Cell], way: str, seconds: int
) -> dict[Cell, Cell]:
    """Returns where each piece ends. The foremost rolls first, and a fallen piece is left out."""
    down, right = STEPS[way]
    ends: dict[Cell, Cell] = {}
    taken: set[Cell] = set()
    for piece in sorted(pieces, reverse=down + right > 0):
        row, col = piece
        for _ in range(seconds):
            ahead = (row + down, col + right)
            is_inside = 0 <= ahead[0] < len(maze) and 0 <= ahead[1] < len(maze[0])
            if not is_inside or maze[ahead[0]][ahead[1]] == "#" or ahead in taken:
                break
            row, col = ahead
            if ahead in holes:
                break
        if (row, col) not in holes:
            ends[piece] = (row, col)
            taken.add((row, col))
    return ends


def ball_positions(
    maze: list[str],
    balls: list[Cell],
    holes: list[Cell],
    events: list[tuple[int, str]],
    period: int | None,
    end_time: int,
) -> list[Cell]:
    def play(cells: list[Cell], until: int) -> list[Cell]:
        next_times = [time for time, _ in events[1:]] + [until]
        for (time, way), next_time in zip(events, next_times):
            if way != "flat" and time < until:
                seconds = min(next_time, until) - time
                cells = list(tilt(maze, cells, set(holes), way, seconds).values())
        return sorted(cells)

    if period is None:
        return play(balls, end_time)
    rounds, remainder = divmod(end_time, period)
    seen: dict[tuple[Cell, ...], int] = {}
    while rounds > 0:
        # A board that was seen before will come back again and again, so those rounds are skipped.
        if tuple(balls) in seen:
            rounds %= seen[tuple(balls)] - rounds
            seen.clear()
        else:
            seen[tuple(balls)] = rounds
            balls, rounds = play(balls, period), rounds - 1
    return play(balls, remainder)
