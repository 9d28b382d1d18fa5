// A native baseline for the dish, by the method of the fastest public solution that we know: Advent of
// Code 2023 day 14 in maneatingape/advent-of-code-rust. Every tilt moves every ball, with a counter for
// each run between walls, and a hash table of each round's counters finds the cycle.
//
// It reads dishes as JSON Lines, and prints each one's load (the sum over the balls of rows - row) and
// then the microseconds of a cold call. As in BallsBenchmark, reading is not timed and the calls rotate.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

using Cells = std::vector<int16_t>;

// The schedule is always up, left, down and right, each held until every ball rests.
struct Dish {
  int rows = 0, cols = 0;
  std::string cells;
  Cells balls;
  int64_t rounds = 0;
};

// Takes the fields in the order in which "tiltyard generate" writes them.
Dish read(std::string line) {
  std::replace_if(line.begin(), line.end(), [](char c) { return std::string("{}[]\",:").find(c) != std::string::npos; }, ' ');
  std::istringstream words(line);
  Dish dish;
  std::string word;
  for (words >> word; words >> word && word != "balls"; dish.rows++) dish.cells += word;
  dish.cols = dish.cells.size() / dish.rows;
  for (int col; words >> word && word != "holes" && words >> col;) dish.balls.push_back(std::stoi(word) * dish.cols + col);
  while (words >> word && word != "period") continue;
  int64_t period, end;
  words >> period >> word >> end;
  dish.rounds = end / period;
  return dish;
}

// One direction's runs: the run of each cell, and the cell on which each run's first ball stops.
struct Runs {
  Cells of, ends;
  int16_t back;

  Runs(const Dish& dish, int first, int lines, int across, int length, int back) : of(dish.cells.size()), back(back) {
    ends.resize(dish.cells.size() + 4);
    int count = 0;
    for (int line = 0; line < lines; line++) {
      bool afterWall = true;
      for (int at = 0, cell = first + line * across; at < length; at++, cell += back) {
        bool isOpen = dish.cells[cell] == '.';
        ends[count] = cell;
        count += afterWall & isOpen;
        of[cell] = count - 1;
        afterWall = !isOpen;
      }
    }
    // The hash reads four counters at a time.
    ends.resize((count + 3) / 4 * 4);
  }

  void tilt(Cells& balls, Cells& counters) const {
    counters = ends;
    int16_t* __restrict next = counters.data();
    const int16_t* __restrict runOf = of.data();
    const int16_t step = back;
    for (int16_t& ball : balls) {
      int run = runOf[ball];
      ball = next[run];
      next[run] += step;
    }
  }
};

struct Hash {
  std::size_t operator()(const Cells& counters) const {
    uint64_t hash = 0, word;
    for (std::size_t at = 0; at < counters.size(); at += 4) {
      std::memcpy(&word, &counters[at], sizeof word);
      hash = ((hash << 5 | hash >> 59) ^ word) * 0x9E3779B97F4A7C15;
    }
    return hash;
  }
};

int64_t solve(const Dish& dish) {
  const int rows = dish.rows, cols = dish.cols;
  const Runs ways[] = {{dish, 0, cols, 1, rows, cols}, {dish, 0, rows, cols, cols, 1},
                       {dish, (rows - 1) * cols, cols, 1, rows, -cols}, {dish, cols - 1, rows, cols, cols, -1}};
  Cells balls = dish.balls, counters;
  std::unordered_map<Cells, int64_t, Hash> seen;
  std::vector<const Cells*> history = {nullptr};
  const Cells* last = nullptr;
  for (int64_t round = 1; round <= dish.rounds; round++) {
    for (const Runs& way : ways) way.tilt(balls, counters);
    auto [entry, isNew] = seen.try_emplace(counters, round);
    if (!isNew) {
      last = history[entry->second + (dish.rounds - round) % (round - entry->second)];
      break;
    }
    history.push_back(last = &entry->first);
  }
  int64_t load = 0;
  const Cells& ends = ways[3].ends;
  for (std::size_t run = 0; run < ends.size(); run++) load += (ends[run] - (*last)[run]) * (rows - ends[run] / cols);
  return load;
}

int main() {
  std::vector<Dish> dishes;
  for (std::string line; std::getline(std::cin, line);) dishes.push_back(read(line));
  for (const Dish& dish : dishes) std::cout << solve(dish) << ' ';
  volatile int64_t sink = 0;
  long calls = 0;
  auto began = std::chrono::steady_clock::now();
  std::chrono::duration<double, std::micro> passed{};
  for (; passed.count() < 2e6; passed = std::chrono::steady_clock::now() - began) {
    for (const Dish& dish : dishes) sink = solve(dish), calls++;
  }
  std::cout << '\n' << passed.count() / calls << '\n';
  return sink < 0;
}
