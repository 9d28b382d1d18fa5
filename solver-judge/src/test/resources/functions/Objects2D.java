public class Objects2D {
  public static List<Integer> solve(String[] maze, List<Integer> start, Object[][] events, long end) {
    int r = start.get(0), c = start.get(1);
    for (int i = 0; i < events.length; i++) {
      long until = i + 1 < events.length ? Math.min((long) events[i + 1][0], end) : end;
      int dr = Map.of("up", -1, "down", 1).getOrDefault(events[i][1], 0);
      int dc = Map.of("left", -1, "right", 1).getOrDefault(events[i][1], 0);
      for (long t = (long) events[i][0]; t < until && dr + dc != 0; t++) {
        if (r + dr < 0 || c + dc < 0 || r + dr >= maze.length || c + dc >= maze[0].length() || maze[r + dr].charAt(c + dc) == '#') break;
        r += dr;
        c += dc;
      }
    }
    return List.of(r, c);
  }
}
