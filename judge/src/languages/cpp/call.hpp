// Calls the solution, and writes what it returned as protocol.rs says.

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ladder_judge {

using Text = std::string;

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

// Defined by `LADDER_CALL`, below the solution.
void call(Call &ladder_call);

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

template <typename List, typename Function> void ladder_answer(Call &call, Function solution) {
  if constexpr (std::is_same_v<List, std::vector<std::string>>) {
    answer(call, call.list, solution);
  } else {
    List list(call.list.begin(), call.list.end());
    answer(call, list, solution);
  }
}

} // namespace ladder_judge

// The user's macros are in force where this expands, so it uses few common names.
// NOLINTBEGIN(bugprone-macro-parentheses): a template's name cannot be put in brackets.
#define LADDER_CALL(collection, function)                                                          \
  void ladder_judge::call(Call &ladder_call) {                                                     \
    ladder_answer<collection<Text>>(ladder_call, [&](auto &ladder_list) {                          \
      return function(ladder_call.begin_word, ladder_call.end_word, ladder_list);                  \
    });                                                                                            \
  }
// NOLINTEND(bugprone-macro-parentheses)
