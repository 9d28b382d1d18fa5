# cost: S^4; memory: S^2; keeps state: no
WAYS = [(-1, 0, 1), (0, -1, 2), (1, 0, 4), (0, 1, 8)]


def can_step(maze, walls, row, col, dr, dc, bit):
    inside = 0 <= row + dr < len(maze) and 0 <= col + dc < len(maze[0])
    return inside and maze[row + dr][col + dc] != "#" and not int(walls[row][col], 16) & bit


def plan_route(maze, walls, start, goals, rules):
    if rules != {"moves": "roll", "arrive": "pass", "minimize": "tilts"}:
        return NotImplemented
    parent = {start: None}
    queue = [start]
    while queue:
        cell = queue.pop(0)
        if cell in goals:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for dr, dc, bit in WAYS:
            row, col = cell
            while (row, col) not in goals and can_step(maze, walls, row, col, dr, dc, bit):
                row += dr
                col += dc
            if (row, col) not in parent:
                parent[row, col] = cell
                queue.append((row, col))
    return None
