def plan_route(maze, walls, start, goals, rules):
    seen, layers = [{start: None}, dict.fromkeys(goals)], [[start], list(goals)]
    for side in cycle((0, 1)):
        layer, layers[side] = layers[side], []
        for cell in layer:
            if cell in seen[1 - side]:
                return path_to(seen[0], cell) + path_to(seen[1], cell)[-2::-1]
            for near in neighbours(maze, cell):
                if near not in seen[side]:
                    seen[side][near] = cell
                    layers[side].append(near)


def neighbours(maze, cell):
    for r, c in (cell[0] - 1, cell[1]), (cell[0] + 1, cell[1]), (cell[0], cell[1] - 1), (cell[0], cell[1] + 1):
        if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == ".":
            yield r, c


def path_to(parent, cell):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]
