// Prints a variable of the traced copy, as tracing/value.rs reads it.

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

namespace ladder_judge {

constexpr std::size_t most_characters_shown = 2000;

// The driver defines this. It clips the text, and writes the report.
void report(int number, std::string text);
// It also counts the call of this number, and says whether there is room for its report.
bool may_report(int number);

template <typename Value> void print(std::string &text, const Value &value);

template <typename Items> void print_all(std::string &text, const Items &items, const char *brackets) {
  text += brackets[0];
  const char *between = "";
  for (const auto &item : items) {
    if (text.size() > most_characters_shown) {
      return;
    }
    text += between;
    between = ", ";
    if constexpr (requires { typename Items::mapped_type; }) {
      ladder_judge::print(text, item.first);
      ladder_judge::print(text += ": ", item.second);
    } else {
      ladder_judge::print(text, item);
    }
  }
  text += brackets[1];
}

// A queue, a stack or a heap keeps its items in a protected member.
template <typename Adapter> struct Opened : Adapter {
  static const auto &items(const Adapter &adapter) { return adapter.*&Opened::c; }
};

// Converts to the type of any field, and so counts the fields of a plain struct.
struct AnyField {
  template <typename Field> operator Field() const;
};

template <typename... Fields> void print_fields(std::string &text, const Fields &...fields) {
  const char *between = "(";
  ((ladder_judge::print(text += between, fields), between = ", "), ...);
  text += ')';
}

template <typename Value> void print(std::string &text, const Value &value) {
  constexpr bool is_struct = std::is_class_v<Value> && std::is_aggregate_v<Value>;
  if constexpr (std::is_same_v<Value, char>) {
    text += {'\'', value >= ' ' && value != '"' ? value : '?', '\''};
  } else if constexpr (std::is_arithmetic_v<Value>) {
    text += std::to_string(value);
  } else if constexpr (std::is_class_v<Value> && std::is_convertible_v<Value, std::string_view>) {
    ((text += '"') += std::string_view(value)) += '"';
  } else if constexpr (requires { typename Value::container_type; }) {
    print_all(text, Opened<Value>::items(value), "[]");
  } else if constexpr (std::is_bounded_array_v<Value> || requires { value.begin() != value.end(); }) {
    print_all(text, value, requires { typename Value::key_type; } ? "{}" : "[]");
  } else if constexpr (requires { value.first, value.second; }) {
    print_fields(text, value.first, value.second);
  } else if constexpr (is_struct && requires { Value{AnyField{}, AnyField{}}; } &&
                       !requires { Value{AnyField{}, AnyField{}, AnyField{}}; }) {
    const auto &[one, other] = value;
    print_fields(text, one, other);
  } else {
    text += '?';
  }
}

template <typename Value> void show(int number, const Value &value) {
  if (!may_report(number)) {
    return;
  }
  std::string text;
  ladder_judge::print(text, value);
  report(number, text);
}

} // namespace ladder_judge
