def plan_route(maze, walls, start, goals, rules):
    g = defaultdict(lambda: inf)
    g[start], parent, heap = 0, {start: None}, [(0, start)]
    while heap:
        _, cell = heappop(heap)
        if cell in goals:
            return path_to(parent, cell)
        for near in neighbours(maze, cell):
            if g[cell] + 1 < g[near]:
                g[near], parent[near] = g[cell] + 1, cell
                heappush(heap, (g[near] + min(dist(near, goal) for goal in goals), near))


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
