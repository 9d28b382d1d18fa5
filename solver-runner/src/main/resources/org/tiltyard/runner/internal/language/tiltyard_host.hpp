// Holds a C++ function in a child process, and speaks the lines that HostMessages.java describes.
// The types of the function's parameters decide what each part of a problem is converted to.
#include <algorithm>
#include <array>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace tiltyard {

inline void send(const std::string& word, const std::string& text) {
  const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string base64;
  for (std::size_t bit = 0; bit < 8 * text.size(); bit += 6) {
    unsigned two = static_cast<unsigned char>(text[bit / 8]) << 8 |
                   static_cast<unsigned char>(text[bit / 8 + 1]);
    base64 += digits[two >> (10 - bit % 8) & 63];
  }
  std::fflush(stdout);
  std::cout << "\n@tiltyard " + word + " " + base64 + "\n" << std::flush;
}

// Returns the rows, numbers and states in one field's value. The judge writes no other text.
inline std::vector<std::string> words_of(const std::string& json, const std::string& field) {
  std::vector<std::string> words(1);
  int depth = 0;
  for (std::size_t at = json.find('"' + field + "\":") + field.size() + 3;; at++) {
    char next = json.at(at);
    if (std::isalnum(next) || next == '.' || next == '#') {
      words.back() += next;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
    depth += (next == '[') - (next == ']');
    if (depth == 0 && (next == ',' || next == '}')) return {words.begin(), words.end() - 1};
  }
}

inline void assign(std::string& field, const std::string& word) { field = word; }

template <class Number>
void assign(Number& field, const std::string& word) {
  field = static_cast<Number>(std::stoll(word));
}

template <class T, class = void>
constexpr bool is_vector = false;
template <class T>
constexpr bool is_vector<T, std::void_t<decltype(std::declval<T>().capacity())>> = true;

template <class Pair>
Pair blank() {
  if constexpr (std::is_default_constructible_v<Pair>) {
    return Pair{};
  } else {
    return Pair({}, {});
  }
}

// Takes a vector, an array, a pair, a tuple, or a struct of two fields.
template <class Pair>
Pair pair_of(const std::string& first, const std::string& second) {
  Pair pair = blank<Pair>();
  auto fill = [&](auto& one, auto& other) {
    bool is_swapped = !std::is_integral_v<std::decay_t<decltype(one)>> &&
                      std::is_integral_v<std::decay_t<decltype(other)>>;
    assign(one, is_swapped ? second : first);
    assign(other, is_swapped ? first : second);
  };
  if constexpr (is_vector<Pair>) {
    pair.resize(2);
    fill(pair[0], pair[1]);
  } else {
    auto& [one, other] = pair;
    fill(one, other);
  }
  return pair;
}

template <class Cell>
std::string line_of(const Cell& cell) {
  if constexpr (is_vector<Cell>) {
    std::string line;
    for (auto number : cell) line += (line.empty() ? "" : ", ") + std::to_string(number);
    return "[" + line + "]";
  } else {
    auto& [row, col] = cell;
    return "[" + std::to_string(row) + ", " + std::to_string(col) + "]";
  }
}

template <class Maze, class Start, class Events, class Time, class Call>
std::string answer(const std::string& word, const std::string& json, Call call) {
  Maze maze;
  for (const std::string& row : words_of(json, "maze")) maze.emplace_back(row.begin(), row.end());
  std::vector<std::string> cell = words_of(json, "start"), pairs = words_of(json, "events");
  Start start = pair_of<Start>(cell[0], cell[1]);
  Events events;
  for (std::size_t at = 0; at < pairs.size(); at += 2) {
    events.push_back(pair_of<typename Events::value_type>(pairs[at], pairs[at + 1]));
  }
  Time end_time;
  assign(end_time, words_of(json, "end_time")[0]);
  if (word == "solve") send("began", "");
  auto began = std::chrono::steady_clock::now();
  auto end = call(maze, start, events, end_time);
  std::chrono::nanoseconds took = std::chrono::steady_clock::now() - began;
  return (word == "time" ? std::to_string(took.count()) + " " : "") + line_of(end);
}

template <class... Parameters, class Call>
void serve_calls(const char* name, Call call) {
  std::ios::sync_with_stdio(false);
  send("ok", std::string("tilt\tfunction\t") + name);
  for (std::string word, json; std::cin >> word && std::getline(std::cin, json);) {
    try {
      if (json.find("\"walls\":") != std::string::npos) {
        send("DECLINED", "it declines this case, because it cannot be told of thin walls");
      } else {
        send("ok", word == "use" ? "" : answer<std::decay_t<Parameters>...>(word, json, call));
      }
    } catch (const std::bad_alloc&) {
      send("OUT_OF_MEMORY", "");
    } catch (const std::exception& error) {
      send("EXCEPTION", error.what());
    }
  }
}

// A parameter that is taken by value is moved into, so that no copy is timed.
template <class Result, class... Parameters>
void serve(const char* name, Result (*function)(Parameters...)) {
  serve_calls<Parameters...>(
      name, [=](auto&... given) { return function(std::forward<Parameters>(given)...); });
}

template <class Owner, class Result, class... Parameters>
void serve(const char* name, Result (Owner::*method)(Parameters...)) {
  serve_calls<Parameters...>(
      name, [=](auto&... given) { return (Owner().*method)(std::forward<Parameters>(given)...); });
}

template <class Owner, class Result, class... Parameters>
void serve(const char* name, Result (Owner::*method)(Parameters...) const) {
  serve_calls<Parameters...>(
      name, [=](auto&... given) { return (Owner().*method)(std::forward<Parameters>(given)...); });
}

}  // namespace tiltyard
