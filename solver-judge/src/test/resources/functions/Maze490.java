class Solution {
  private final Set<List<Integer>> seen = new HashSet<>();

  public boolean hasPath(int[][] maze, int[] start, int[] destination) {
    if (Arrays.equals(start, destination)) return true;
    if (!seen.add(List.of(start[0], start[1]))) return false;
    for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      int r = start[0], c = start[1];
      while (r + d[0] >= 0 && c + d[1] >= 0 && r + d[0] < maze.length && c + d[1] < maze[0].length && maze[r + d[0]][c + d[1]] == 0) {
        r += d[0];
        c += d[1];
      }
      if (hasPath(maze, new int[] {r, c}, destination)) return true;
    }
    return false;
  }
}
