// Serves calls of a C++ solution. The protocol is in `protocol.rs`.

#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <exception>
#include <iostream>
#include <pthread.h>
#include <string>
#include <typeinfo>
#include <unistd.h>
#include <vector>
#ifdef __GLIBC__
#include <execinfo.h>
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name for the load address.
extern "C" char __executable_start;
#endif

namespace ladder_judge {
std::string call(const std::vector<std::string> &words);
}

namespace {

std::FILE *requests;
std::FILE *replies;
std::size_t stack_size;
std::uintptr_t stack_top;
// Fixed buffers, since a crash may leave the heap unusable.
std::array<char, 1024> uncaught;
std::array<char, 1 << 16> signal_stack;

void flush_prints() {
  std::cout.flush();
  std::fflush(stdout);
}

// Sends the cause and the stack's addresses, which the judge turns into a line number.
[[noreturn]] __attribute__((always_inline)) inline void die(const char *kind, const char *cause) {
  flush_prints();
  std::fprintf(replies, "%s %s", kind, cause);
#ifdef __GLIBC__
  // The handler and the kernel's trampoline come first, then the faulting instruction. The rest
  // are return addresses, which point just past their calls.
  constexpr int faulting_frame = 2;
  std::array<void *, 40> frames{};
  const int count = backtrace(frames.data(), frames.size());
#ifdef __PIE__
  const auto base = reinterpret_cast<std::uintptr_t>(&__executable_start);
#else
  const std::uintptr_t base = 0;
#endif
  std::fputs("\x1e@", replies);
  for (int frame = faulting_frame; frame < count; ++frame) {
    const auto address = reinterpret_cast<std::uintptr_t>(frames[frame]) - base;
    // Addresses in shared libraries change from run to run, and are of no use.
    if (address < UINT32_MAX) {
      std::fprintf(replies, " %x",
                   static_cast<unsigned>(address - (frame > faulting_frame ? 1 : 0)));
    }
  }
#endif
  std::fputs("\n", replies);
  std::fflush(replies);
  std::_Exit(1);
}

#ifndef _WIN32
void on_signal(int number, siginfo_t *info, void * /*context*/) {
  // One large frame can land well past the end of the stack.
  const auto depth = stack_top - reinterpret_cast<std::uintptr_t>(info->si_addr);
  const bool is_access = number == SIGSEGV || number == SIGBUS;
  if (is_access && depth > stack_size / 2 && depth < stack_size * 2) {
    die("overflow", "stack overflow");
  }
  if (uncaught[0] != '\0') {
    die("fatal", uncaught.data());
  }
  die("fatal", is_access           ? "segmentation fault (SIGSEGV): a bad pointer or index"
               : number == SIGFPE  ? "arithmetic error (SIGFPE): a division by zero"
               : number == SIGABRT ? "aborted (SIGABRT): a failed assertion or index check"
                                   : "illegal instruction (SIGILL): undefined behaviour");
}
#endif

// Nothing catches exceptions, so the stack still shows where this one was thrown.
void on_terminate() {
  if (const std::type_info *type = abi::__cxa_current_exception_type()) {
    const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    const char *what = "";
    try {
      throw;
    } catch (const std::bad_alloc &) {
      die("memory", "");
    } catch (const std::exception &exception) {
      what = exception.what();
    } catch (...) {
      what = "not a std::exception";
    }
    std::snprintf(uncaught.data(), uncaught.size(), "uncaught exception %s: %s", name, what);
    for (char &letter : uncaught) {
      letter = letter == '\n' ? ' ' : letter;
    }
  }
#ifdef _WIN32
  die("fatal", uncaught.data());
#endif
  std::abort();
}

void catch_crashes() {
  std::set_terminate(on_terminate);
#ifndef _WIN32
  stack_t spare{};
  spare.ss_sp = signal_stack.data();
  spare.ss_size = signal_stack.size();
  sigaltstack(&spare, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
    sigaction(number, &action, nullptr);
  }
#endif
#ifdef __GLIBC__
  // The first backtrace loads a library, which a signal handler cannot safely do.
  void *frame = nullptr;
  backtrace(&frame, 1);
#endif
}

void reply(const std::string &line) {
  flush_prints();
  std::fprintf(replies, "%s\n", line.c_str());
  std::fflush(replies);
}

void *serve(void * /*unused*/) {
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  catch_crashes();
  // A solution that unties the streams would otherwise lose its prints to a time limit.
  if (!std::ios::sync_with_stdio(true)) {
    std::cout << std::unitbuf;
  }
  reply("ready");
  std::vector<std::string> words(1);
  std::array<char, 1 << 14> piece{};
  while (std::fgets(piece.data(), piece.size(), requests) != nullptr) {
    for (const char *letter = piece.data(); *letter != '\0'; ++letter) {
      if (*letter == '\n') {
        reply(ladder_judge::call(words));
        words.assign(1, "");
      } else if (*letter == ' ') {
        words.emplace_back();
      } else {
        words.back() += *letter;
      }
    }
  }
  return nullptr;
}

// Runs before the solution's static objects, so that their faults count as the solution's.
__attribute__((constructor(101))) void greet([[maybe_unused]] int count, char **arguments) {
#ifdef _WIN32
  arguments = __argv;
#endif
  requests = std::fopen(arguments[1], "rb");
  replies = std::fopen(arguments[2], "wb");
  stack_size = std::strtoull(arguments[3], nullptr, 10);
  if (requests == nullptr || replies == nullptr) {
    std::perror("cannot open the judge's channels");
    std::_Exit(1);
  }
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  std::fprintf(replies, "hello %d\n", static_cast<int>(getpid()));
  std::fflush(replies);
}

} // namespace

int main() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  pthread_t server{};
  if (pthread_create(&server, &attributes, serve, nullptr) != 0) {
    reply("unusable the system refused the judge a stack for it");
    return 1;
  }
  return pthread_join(server, nullptr);
}
