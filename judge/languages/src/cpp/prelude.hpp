// What LeetCode supplies to a C++ solution.

#include "checks.hpp"

#include "ladder_call.hpp"
#include "ladder_show.hpp"

// A whole program whose names clash with these gets none of them.
#ifndef LADDER_AS_IT_IS
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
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
#ifdef __GLIBCXX__
#include <bits/stdc++.h>
#else
#include <any>
#include <atomic>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <ctime>
#include <fstream>
#include <future>
#include <iomanip>
#include <mutex>
#include <numbers>
#include <random>
#include <ranges>
#include <regex>
#include <shared_mutex>
#include <span>
#include <thread>
#include <typeindex>
#include <valarray>
#include <variant>
#if __has_include(<memory_resource>)
#include <memory_resource>
#endif
#endif
#endif

// Prints in a buffer of the stream's own would be lost at a time limit.
#define sync_with_stdio(...) sync_with_stdio()

using namespace std;
#endif
