// The textbook run-length solver as a native baseline. It reads problems as JSON Lines, and prints
// the microseconds of a cold call. As in TiltBenchmark, reading is not timed and the calls rotate.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct Problem {
  int cols = 0, start = 0;
  std::string cells;
  // The times end with the end time. A tilt is 0 to 4 for up, down, left, right and flat.
  std::vector<int64_t> times;
  std::vector<uint8_t> tilts;
};

// Takes the fields in the order in which "tiltyard generate" writes them.
Problem read(std::string line) {
  std::replace_if(line.begin(), line.end(), [](char c) { return std::string("{}[]\",:").find(c) != std::string::npos; }, ' ');
  std::istringstream words(line);
  Problem problem;
  std::string word, state;
  for (words >> word; words >> word && word != "start"; problem.cols = word.size()) problem.cells += word;
  int row, col;
  words >> row >> col >> word;
  problem.start = row * problem.cols + col;
  while (words >> word >> state && word != "end_time") {
    problem.times.push_back(std::stoll(word));
    problem.tilts.push_back(std::string("udlrf").find(state[0]));
  }
  problem.times.push_back(std::stoll(state));
  return problem;
}

int solve(const Problem& problem) {
  const int cols = problem.cols, size = problem.cells.size(), strides[] = {-cols, cols, -1, 1, 0};
  const char* cells = problem.cells.data();
  // The fifth table is for a flat board, and stays 0.
  std::vector<int16_t> runs(5 * size);
  int16_t *up = runs.data(), *down = up + size, *left = down + size, *right = left + size;
  for (int at = cols; at < size; at++) up[at] = cells[at - cols] == '.' ? up[at - cols] + 1 : 0;
  for (int at = size - cols - 1; at >= 0; at--) down[at] = cells[at + cols] == '.' ? down[at + cols] + 1 : 0;
  for (int row = 0; row < size; row += cols) {
    for (int at = row + 1; at < row + cols; at++) left[at] = cells[at - 1] == '.' ? left[at - 1] + 1 : 0;
    for (int at = row + cols - 2; at >= row; at--) right[at] = cells[at + 1] == '.' ? right[at + 1] + 1 : 0;
  }
  int ball = problem.start;
  const int64_t end = problem.times.back();
  for (std::size_t event = 0; event < problem.tilts.size() && problem.times[event] < end; event++) {
    int tilt = problem.tilts[event];
    int64_t seconds = std::min(problem.times[event + 1], end) - problem.times[event];
    ball += std::min<int64_t>(seconds, runs[tilt * size + ball]) * strides[tilt];
  }
  return ball;
}

int main() {
  std::vector<Problem> problems;
  for (std::string line; std::getline(std::cin, line);) problems.push_back(read(line));
  for (const Problem& problem : problems) {
    int ball = solve(problem);
    std::cout << '[' << ball / problem.cols << ", " << ball % problem.cols << "]\n";
  }
  using Clock = std::chrono::steady_clock;
  long calls = 0;
  [[maybe_unused]] volatile int answer;
  Clock::time_point began = Clock::now();
  for (; Clock::now() - began < std::chrono::seconds(1); calls += problems.size()) {
    for (const Problem& problem : problems) answer = solve(problem);
  }
  std::cerr << std::chrono::duration<double, std::micro>(Clock::now() - began).count() / calls << " us\n";
}
