// What LeetCode supplies to a C++ solution, and what the generated call needs.

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// The rest of the library doubles the time to compile, so it is added only when a name is missing.
#ifdef LADDER_WHOLE_LIBRARY
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <fstream>
#include <iomanip>
#include <random>
#include <ranges>
#include <regex>
#include <span>
#include <thread>
#include <variant>
#endif
#endif

namespace ladder_judge {

using Words = std::vector<std::string>;

// Takes `begin`, `end` and then the list, and gives the reply.
std::string call(const Words &words);

template <typename List, typename Function>
std::string timed(const Words &words, Function solution) {
  std::string begin = words[0];
  std::string end = words[1];
  List list(words.begin() + 2, words.end());
  using Value = std::decay_t<decltype(solution(begin, end, list))>;
  const auto started = std::chrono::steady_clock::now();
  const auto answer = [started](const std::string &value) {
    const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - started;
    return "answer " + std::to_string(time.count()) + " " + value;
  };
  if constexpr (std::is_integral_v<Value> && !std::is_same_v<Value, bool>) {
    return answer(std::to_string(solution(begin, end, list)));
  } else {
    solution(begin, end, list);
    if (std::is_void_v<Value>) {
      return answer("nothing");
    }
    return answer(std::is_same_v<Value, bool> ? "a bool" : "a value of another type");
  }
}

} // namespace ladder_judge

#define LADDER_CALL(collection, function)                                                          \
  ::std::string ladder_judge::call(const Words &words) {                                           \
    return timed<collection<::std::string>>(                                                       \
        words, [](auto &begin, auto &end, auto &list) { return function(begin, end, list); });     \
  }

using namespace std;
