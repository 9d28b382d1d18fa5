class Solution {
  static class Event {
    String state;
    int time;
  }

  public int[] ballPosition(char[][] maze, int[] start, List<Event> events, int endTime) {
    for (int i = 0; i < events.size(); i++) {
      Event e = events.get(i);
      int until = i + 1 < events.size() ? Math.min(events.get(i + 1).time, endTime) : endTime;
      int dr = e.state == "down" ? 1 : e.state == "up" ? -1 : 0;
      int dc = e.state == "right" ? 1 : e.state == "left" ? -1 : 0;
      for (int t = e.time; t < until && dr + dc != 0 && open(maze, start[0] + dr, start[1] + dc); t++) {
        start[0] += dr;
        start[1] += dc;
      }
    }
    events.clear();
    return start;
  }

  private boolean open(char[][] maze, int r, int c) {
    return r >= 0 && c >= 0 && r < maze.length && c < maze[0].length && maze[r][c] == '.';
  }
}
