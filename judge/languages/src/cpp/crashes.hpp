// The part of the driver that reports a crash: its cause, then `@` and the stack's addresses.
// `crash.rs` puts the cause in words, and turns the addresses into a line of the user's file.

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cxxabi.h>
#include <exception>
#include <fcntl.h>
#include <iostream>
#include <typeinfo>
#include <unwind.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's and the sanitizers' own names.
#if defined(_WIN32)
#include <windows.h>
extern "C" char __ImageBase;
#elif defined(__APPLE__)
#include <dlfcn.h>
#include <mach-o/dyld.h>
#else
extern "C" char __executable_start, __etext;
#endif

extern "C" {
void __sanitizer_set_report_fd(void *);
const char *__asan_get_report_description();
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);
}

// A debugger is told to stop here, while the faulty line is still on the stack.
extern "C" void ladder_crashed([[maybe_unused]] const char *cause) {}

namespace ladder_judge {
namespace {

std::FILE *replies;
std::size_t stack_size;
std::uintptr_t stack_top;
// On Windows, the unwinder does not tell this from a return address.
std::uintptr_t faulting_address;
// On Windows, a thread with no stack left leaves its report to the main thread.
std::atomic<bool> has_overflowed;
// Fixed buffers, since a crash may leave the heap unusable.
std::array<char, 1024> cause;

void flush_prints() {
  // A crash can come before the streams exist.
  static const std::ios::Init streams;
  std::cout.flush();
  std::fflush(stdout);
}

// How far the system has moved the program from the addresses in its file.
std::uintptr_t load_offset() {
#if defined(_WIN32)
  const auto linked_at = sizeof(void *) == 8 ? 0x140000000 : 0x400000;
  return reinterpret_cast<std::uintptr_t>(&__ImageBase) - linked_at;
#elif defined(__APPLE__)
  return _dyld_get_image_vmaddr_slide(0);
#elif defined(__PIE__)
  return reinterpret_cast<std::uintptr_t>(&__executable_start);
#else
  return 0;
#endif
}

// Addresses in shared libraries change from run to run, and are of no use.
bool is_in_program(std::uintptr_t address) {
#if defined(_WIN32)
  return address - reinterpret_cast<std::uintptr_t>(&__ImageBase) < (1U << 28);
#elif defined(__APPLE__)
  Dl_info image{};
  return dladdr(reinterpret_cast<void *>(address), &image) != 0 &&
         image.dli_fbase == _dyld_get_image_header(0);
#else
  return address >= reinterpret_cast<std::uintptr_t>(&__executable_start) &&
         address < reinterpret_cast<std::uintptr_t>(&__etext);
#endif
}

_Unwind_Reason_Code write_frame(_Unwind_Context *frame, void *frames_left) {
  int is_exact = 0;
  const std::uintptr_t loaded_at = _Unwind_GetIPInfo(frame, &is_exact);
  const std::uintptr_t address = loaded_at - load_offset();
  if (is_in_program(loaded_at)) {
    // A return address points just past its call.
    const bool is_return = is_exact == 0 && loaded_at != faulting_address;
    std::fprintf(replies, " %#llx", address - (is_return ? 1ULL : 0ULL));
  }
  return --*static_cast<int *>(frames_left) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

[[noreturn]] void die(const char *kind, const char *text) {
  flush_prints();
  ladder_crashed(text);
  std::fprintf(replies, "%s ", kind);
  for (const char *letter = text; *letter != '\0'; ++letter) {
    std::fputc(*letter == '\n' ? ' ' : *letter, replies);
  }
  std::fputs("\x1e@", replies);
  int frames_left = 40;
  _Unwind_Backtrace(write_frame, &frames_left);
  std::fputs("\n", replies);
  std::fflush(replies);
  std::_Exit(1);
}

// Nothing catches exceptions, so the stack still shows where this one was thrown.
void on_terminate() {
  const std::type_info *type = abi::__cxa_current_exception_type();
  if (type == nullptr) {
    die("fatal", "abort");
  }
  const char *what = "not a std::exception";
  try {
    throw;
  } catch (const std::bad_alloc &) {
    die("memory", "");
  } catch (const std::exception &exception) {
    what = exception.what();
  } catch (...) { // NOLINT(bugprone-empty-catch): `what` says so already.
  }
  const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  std::snprintf(cause.data(), cause.size(), "uncaught exception %s: %s", name, what);
  die("fatal", cause.data());
}

#ifdef _WIN32
LONG WINAPI on_fault(EXCEPTION_POINTERS *fault) {
  faulting_address = reinterpret_cast<std::uintptr_t>(fault->ExceptionRecord->ExceptionAddress);
  switch (fault->ExceptionRecord->ExceptionCode) {
  case EXCEPTION_STACK_OVERFLOW:
    has_overflowed = true;
    Sleep(INFINITE);
    return EXCEPTION_CONTINUE_SEARCH;
  case EXCEPTION_ACCESS_VIOLATION:
    die("fatal", "bad-address");
  case EXCEPTION_INT_DIVIDE_BY_ZERO:
    die("fatal", "integer-divide-by-zero");
  case EXCEPTION_ILLEGAL_INSTRUCTION:
    die("fatal", "trap");
  default:
    return EXCEPTION_CONTINUE_SEARCH;
  }
}

void catch_signals() {
  AddVectoredExceptionHandler(0, on_fault);
  _set_error_mode(_OUT_TO_STDERR);
  std::signal(SIGABRT, [](int) { die("fatal", "abort"); });
}
#else
void on_signal(int number, siginfo_t *info, void * /*context*/) {
  // One large frame can land well past the end of the stack.
  const auto depth = stack_top - reinterpret_cast<std::uintptr_t>(info->si_addr);
  const bool is_access = number == SIGSEGV || number == SIGBUS;
  if (is_access && depth > stack_size / 2 && depth < stack_size * 2) {
    die("overflow", "stack overflow");
  }
  die("fatal", is_access           ? "bad-address"
               : number == SIGFPE  ? "integer-divide-by-zero"
               : number == SIGABRT ? "abort"
                                   : "trap");
}

void catch_signals() {
  static std::array<char, 1 << 17> spare_stack;
  stack_t spare{};
  spare.ss_sp = spare_stack.data();
  spare.ss_size = spare_stack.size();
  sigaltstack(&spare, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    sigaction(number, &action, nullptr);
  }
}
#endif

// For the thread that calls this.
void catch_crashes() {
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  std::set_terminate(on_terminate);
  catch_signals();
#ifdef LADDER_SANITIZERS
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the sanitizer takes a descriptor in this way.
  __sanitizer_set_report_fd(reinterpret_cast<void *>(open("/dev/null", O_WRONLY)));
#endif
}

[[noreturn]] void die_of(const char *checker, const char *fault) {
  std::snprintf(cause.data(), cause.size(), "%s%s", checker, fault);
  die("fatal", cause.data());
}

} // namespace

void check_failed(const char *check) noexcept { die_of("library-check ", check); }

} // namespace ladder_judge

// The sanitizers call these before they print a report.
#ifdef LADDER_SANITIZERS
extern "C" void __asan_on_error() {
  ladder_judge::die_of("sanitizer ", __asan_get_report_description());
}

extern "C" void __ubsan_on_report() {
  const char *kind = nullptr;
  const char *message = nullptr;
  const char *file = nullptr;
  unsigned line = 0;
  unsigned column = 0;
  char *address = nullptr;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  ladder_judge::die_of("undefined ", message);
}
#endif
// NOLINTEND(bugprone-reserved-identifier)
