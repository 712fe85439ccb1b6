// Serves calls of a C++ solution. The protocol is in `protocol.rs`.

#include "checks.hpp"

#include "crashes.hpp"
#include "ladder_call.hpp"
#include "ladder_show.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <pthread.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#endif

namespace ladder_judge {
namespace {

constexpr std::size_t most_bytes = 4 << 20;
constexpr long long most_bytes_traced = 512 << 10;
constexpr int flush_interval_microseconds = 20'000;

// None of these needs a constructor, since the solution's static objects may start first.
std::FILE *requests;
std::array<void (*)(Call &), 4096> copies;
long long steps_left = 1'000'000;
long long room_in_trace = 0;
// The request's `COPY`, which is a copy and then its arms.
std::array<unsigned, 64> settings;
unsigned settings_given = 0;
std::array<unsigned, 1 << 14> counts;
unsigned last_place = 0;

struct Exhausted {};

long long now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void reply(const std::string &line) {
  flush_prints();
  std::fputs(line.c_str(), replies);
  std::fputc('\n', replies);
  std::fflush(replies);
}

bool read_line(std::string &line) {
  static std::array<char, 1 << 14> piece;
  line.clear();
  while (line.empty() || line.back() != '\n') {
    if (std::fgets(piece.data(), piece.size(), requests) == nullptr) {
      return false;
    }
    line += piece.data();
  }
  return true;
}

void print_counts() {
  std::string text = "\035counts";
  for (unsigned place = 0; place <= last_place; ++place) {
    text += ' ' + std::to_string(counts.at(place));
  }
  std::fputs((text + '\034').c_str(), stderr);
}

void answer_request(const std::string &line) {
  const char *rest = line.c_str();
  const auto next_word = [&rest] {
    const char *start = rest;
    while (*rest != ' ' && *rest != ',' && *rest != '\n') {
      ++rest;
    }
    return std::string(start, rest++);
  };
  for (settings_given = 0; settings_given == 0 || rest[-1] == ',';) {
    settings.at(settings_given++) = std::stoul(next_word());
  }
  const auto call = copies.at(settings[0]);
  steps_left = std::stoll(next_word());
  const bool is_counted = steps_left > 0;
  std::fill_n(counts.begin(), last_place + 1, 0);
  room_in_trace = most_bytes_traced;
  Call request;
  request.begin_word = next_word();
  request.end_word = next_word();
  // With no spare room, the sanitizer sees any read past the list's end.
  request.list.reserve(std::count(line.begin(), line.end(), ' ') - 3);
  while (*rest != '\0') {
    request.list.push_back(next_word());
  }
  const long long started_at = now();
  try {
    call(request);
  } catch (const Exhausted &) {
    steps_left = -1;
  }
  if (is_counted) {
    print_counts();
  }
  if (steps_left < 0) {
    reply("exhausted");
    return;
  }
  const bool is_enormous = request.value.size() > most_bytes;
  reply("answer " + std::to_string(request.stopped_at - started_at) + " " +
        (is_enormous ? "enormous" : request.value));
}

void *serve(void * /*unused*/) {
  catch_crashes();
  reply("ready");
  for (std::string line; read_line(line) && line != "\n";) {
    answer_request(line);
  }
  // This destroys the solution's static objects, which may have a file to flush.
  std::exit(0); // NOLINT(concurrency-mt-unsafe)
}

// On a thread of its own, so as to have a deep stack.
bool start_serving() {
#ifdef _WIN32
  const auto run = [](void *) WINAPI -> DWORD { return serve(nullptr) != nullptr; };
  return CreateThread(nullptr, stack_size, run, nullptr, STACK_SIZE_PARAM_IS_A_RESERVATION,
                      nullptr) != nullptr;
#else
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  pthread_t server{};
  return pthread_create(&server, &attributes, serve, nullptr) == 0;
#endif
}

// A static object is not given the program's arguments.
const char *argument(int index) {
#if defined(_WIN32)
  return __argv[index];
#elif defined(__APPLE__)
  return (*_NSGetArgv())[index];
#else
  static std::array<char, 1 << 15> line;
  std::FILE *file = std::fopen("/proc/self/cmdline", "rb");
  if (file != nullptr) {
    line.at(std::fread(line.data(), 1, line.size() - 1, file)) = '\0';
    std::fclose(file);
  }
  const char *found = line.data();
  while (index-- > 0) {
    found += std::strlen(found) + 1;
  }
  return found;
#endif
}

} // namespace

bool greet() {
#ifdef _WIN32
  int count = 0;
  wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
  requests = _wfopen(wide[1], L"rb");
  replies = _wfopen(wide[2], L"wb");
#else
  requests = std::fopen(argument(1), "rb");
  replies = std::fopen(argument(2), "wb");
#endif
  stack_size = std::strtoull(argument(3), nullptr, 10);
  if (requests == nullptr || replies == nullptr) {
    std::perror("cannot open the judge's channels");
    std::_Exit(1);
  }
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  std::fprintf(replies, "hello %d\n", static_cast<int>(getpid()));
  std::fflush(replies);
  catch_crashes();
  return true;
}

bool add_copy(unsigned copy, void (*call)(Call &)) {
  copies.at(copy) = call;
  return true;
}

void step(unsigned place) {
  ++counts.at(place);
  last_place = std::max(last_place, place);
  if (place == 0 && --steps_left < 0) {
    throw Exhausted{};
  }
}

bool is_on(unsigned first, unsigned last) {
  for (unsigned index = 1; index < settings_given; ++index) {
    if (first <= settings.at(index) && settings.at(index) <= last) {
      return true;
    }
  }
  return false;
}

void report(int number, std::string text) {
  if (text.size() > most_characters_shown) {
    text.resize(most_characters_shown);
    text += "\xe2\x80\xa6";
  }
  text = '\x1d' + std::to_string(number) + ' ' + text + '\x1c';
  room_in_trace -= static_cast<long long>(text.size());
  std::fwrite(text.data(), 1, text.size(), stderr);
}

bool may_report(int number) {
  step(number);
  return room_in_trace > 0;
}

void Call::stop_clock() { stopped_at = now(); }

void Call::write(const char *text) { value += text; }

void Call::write_number(long long number) { value += std::to_string(number); }

void Call::write_word(std::string_view word) {
  value += '"';
  for (const char letter : word.substr(0, most_bytes)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\') {
      std::array<char, sizeof "\\u0000"> escape{};
      std::snprintf(escape.data(), escape.size(), "\\u%04x", byte);
      value += escape.data();
    } else {
      value += letter;
    }
  }
  value += '"';
}

bool Call::start_item() {
  if (value.back() != '[') {
    value += ',';
  }
  return value.size() <= most_bytes;
}

} // namespace ladder_judge

int main() {
  using namespace ladder_judge;
  if (!start_serving()) {
    reply("unusable the judge could not allocate a stack for it");
    return 1;
  }
  // A time limit would otherwise lose half a line of prints, or on Windows, whole lines too.
  while (!has_overflowed) {
    usleep(flush_interval_microseconds);
    std::fflush(stdout);
  }
  die("overflow", "stack overflow");
}
