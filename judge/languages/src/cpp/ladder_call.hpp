// Calls the solution, and writes what it returned as protocol.rs says.

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ladder_judge {

// The driver defines the members, so that they are compiled once and not with each solution.
struct Call {
  std::string begin_word;
  std::string end_word;
  std::vector<std::string> list;
  std::string value;
  long long stopped_at = 0;

  void stop_clock();
  void write(const char *text);
  void write_number(long long number);
  void write_word(std::string_view word);
  // Says whether there is room for another.
  bool start_item();
};

// These are called as static objects start: the first above the solution, and the second below it.
bool greet();
bool add_copy(unsigned copy, void (*call)(Call &));

// A copy calls these to count an arrival at a place, and to ask whether any of some arms is on.
void step(unsigned place);
bool is_on(unsigned first, unsigned last);

template <typename Value>
concept Word = std::is_class_v<Value> && std::is_convertible_v<Value, std::string_view>;

template <typename Value>
concept Words = requires(Value value) { requires Word<std::decay_t<decltype(*value.begin())>>; };

template <typename Value>
concept Ladders = requires(Value value) { requires Words<std::decay_t<decltype(*value.begin())>>; };

template <typename Value> void write(Call &call, const Value &value) {
  if constexpr (std::is_same_v<Value, bool>) {
    call.write("a bool");
  } else if constexpr (std::is_integral_v<Value>) {
    call.write_number(static_cast<long long>(value));
  } else if constexpr (Word<Value>) {
    call.write_word(value);
  } else if constexpr (Words<Value> || Ladders<Value>) {
    call.write("[");
    for (auto item = value.begin(); item != value.end() && call.start_item(); ++item) {
      ladder_judge::write(call, *item);
    }
    call.write("]");
  } else {
    call.write(std::is_floating_point_v<Value> ? "a double" : "a value of another type");
  }
}

template <typename List, typename Function> void answer(Call &call, List &list, Function solution) {
  if constexpr (std::is_void_v<decltype(solution(list))>) {
    solution(list);
    call.stop_clock();
    call.write("nothing");
  } else {
    const auto value = solution(list);
    call.stop_clock();
    ladder_judge::write(call, value);
  }
}

// Becomes whichever collection the solution takes, such as a set.
struct AnyList {
  const std::vector<std::string> &words;

  template <Words List> operator List &() const {
    static std::optional<std::remove_const_t<List>> list;
    return list.emplace(words.begin(), words.end());
  }
};

// `Check` can be called with what the solution can. If nothing will do, the error is about a vector.
template <typename Check, typename Function>
void ladder_answer(Call &call, Check /*unused*/, Function solution) {
  if constexpr (std::is_invocable_v<Check, std::vector<std::string> &> ||
                !std::is_invocable_v<Check, AnyList &>) {
    answer(call, call.list, solution);
  } else {
    AnyList list{call.list};
    answer(call, list, solution);
  }
}

} // namespace ladder_judge

// The user's macros are in force where this expands, so it uses few common names.
#define LADDER_ARGUMENTS(list) ladder_call.begin_word, ladder_call.end_word, list
#define LADDER_CALL(copy, function)                                                                \
  static const bool ladder_copy_##copy =                                                           \
      ::ladder_judge::add_copy(copy, [](::ladder_judge::Call &ladder_call) {                       \
        ::ladder_judge::ladder_answer(                                                             \
            ladder_call,                                                                           \
            [&](auto &ladder_list) -> decltype(void(function(LADDER_ARGUMENTS(ladder_list)))) {},  \
            [&](auto &ladder_list) { return function(LADDER_ARGUMENTS(ladder_list)); });           \
      });
