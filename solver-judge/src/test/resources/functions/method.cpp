struct Event {
  string state;
  long long time;
  Event(string s, long long t) : state(s), time(t) {}
};

class Solution {
 public:
  pair<int, int> roll(const vector<string>& maze, vector<int> start, vector<Event>& events, long long end) {
    int r = start[0], c = start[1];
    for (size_t i = 0; i < events.size(); i++) {
      const string& s = events[i].state;
      int dr = (s == "down") - (s == "up"), dc = (s == "right") - (s == "left");
      long long until = i + 1 < events.size() ? min(events[i + 1].time, end) : end;
      for (long long t = events[i].time; t < until && dr + dc && open(maze, r + dr, c + dc); t++) {
        r += dr;
        c += dc;
      }
    }
    return {r, c};
  }

 private:
  bool open(const vector<string>& maze, size_t r, size_t c) {
    return r < maze.size() && c < maze[0].size() && maze[r][c] == '.';
  }
};

int main() { cout << "a demonstration\n"; }
