class Solution {
  public int shortestDistance(int[][] maze, int[] start, int[] destination) {
    PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[2] - b[2]);
    queue.add(new int[] {start[0], start[1], 0});
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      if (at[0] == destination[0] && at[1] == destination[1]) return at[2];
      if (maze[at[0]][at[1]] == 2) continue;
      maze[at[0]][at[1]] = 2;
      for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        int r = at[0], c = at[1], n = at[2];
        while (r + d[0] >= 0 && c + d[1] >= 0 && r + d[0] < maze.length && c + d[1] < maze[0].length && maze[r + d[0]][c + d[1]] != 1) {
          r += d[0];
          c += d[1];
          n++;
        }
        queue.add(new int[] {r, c, n});
      }
    }
    return -1;
  }
}
