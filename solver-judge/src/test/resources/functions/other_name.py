import sys


def is_open(maze, row, col, unused):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] == "."


@lru_cache(None)
def depth(n):
    return 0 if n == 0 else 1 + depth(n - 1)


def simulate(grid, origin, moves, limit):
    assert len(sys.argv) == 1 and depth(200_000) == 200_000
    row, col = origin
    for (time, state), (until, _) in zip(moves, moves[1:] + [(limit, "")]):
        down, right = (state == "down") - (state == "up"), (state == "right") - (state == "left")
        for _ in range(time, min(until, limit)):
            if state == "flat" or not is_open(grid, row + down, col + right, None):
                break
            row, col = row + down, col + right
    return row, col


rows = int(input())
print(simulate([input() for _ in range(rows)], (0, 0), [], 0))
