class Solution:
    def __init__(self):
        self.seen = set()

    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        heap = [(0, "", ball[0], ball[1])]
        while heap:
            cells, letters, row, col = heappop(heap)
            if [row, col] == hole:
                return letters
            if (row, col) in self.seen:
                continue
            self.seen.add((row, col))
            for letter, a, b in ("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0):
                r, c, n = row, col, cells
                while [r, c] != hole and 0 <= r + a < len(maze) and 0 <= c + b < len(maze[0]) and not maze[r + a][c + b]:
                    r, c, n = r + a, c + b, n + 1
                heappush(heap, (n, letters + letter, r, c))
        return "impossible"
