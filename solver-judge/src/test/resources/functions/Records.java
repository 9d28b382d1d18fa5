package lab;

public class Records {
  enum Way { UP, DOWN, LEFT, RIGHT, FLAT }

  record Spot(int row, int col) {}

  record Pair<A, B>(A first, B second) {}

  static Spot whereIsIt(List<String> maze, Spot at, Pair<Long, Way>[] events, long end) {
    for (int i = 0; i < events.length; i++) {
      Way way = events[i].second();
      long until = i + 1 < events.length ? Math.min(events[i + 1].first(), end) : end;
      for (long t = events[i].first(); t < until && way != Way.FLAT; t++) {
        int r = at.row() + (way == Way.DOWN ? 1 : way == Way.UP ? -1 : 0);
        int c = at.col() + (way == Way.RIGHT ? 1 : way == Way.LEFT ? -1 : 0);
        if (r < 0 || c < 0 || r >= maze.size() || c >= maze.get(0).length() || maze.get(r).charAt(c) == '#') break;
        at = new Spot(r, c);
      }
    }
    return at;
  }
}
