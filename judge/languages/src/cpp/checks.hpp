// Makes the standard containers catch the misuse that the address sanitizer alone would miss.
// It must come before any other header.

#include <version>

namespace ladder_judge {
// Ends the process. `check` is the library's wording of what should have held.
#if __has_attribute(nomerge)
__attribute__((nomerge))
#endif
__attribute__((noreturn, cold)) void check_failed(const char *check) noexcept;
} // namespace ladder_judge

#define LADDER_CHECK(holds, check) ((holds) ? (void)0 : ::ladder_judge::check_failed(check))

// NOLINTBEGIN(bugprone-reserved-identifier): the libraries' and the sanitizer's own names.
#if defined(__GLIBCXX__)
#undef __glibcxx_assert
#define __glibcxx_assert(holds) LADDER_CHECK(holds, #holds)
#elif __has_include(<__assertion_handler>) // libc++ 18 or later
#include <__assertion_handler>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) ::ladder_judge::check_failed(message)
#elif defined(_LIBCPP_VERSION)
#if __has_include(<__assert>)
#include <__assert>
#endif
#undef _LIBCPP_ASSERT
#define _LIBCPP_ASSERT(holds, message) LADDER_CHECK(holds, message)
#endif

extern "C" void __asan_poison_memory_region(const volatile void *, decltype(sizeof 0));
extern "C" void __asan_unpoison_memory_region(const volatile void *, decltype(sizeof 0));
// NOLINTEND(bugprone-reserved-identifier)

#ifndef LADDER_AS_IT_IS
#include <deque>
#include <memory>
#include <utility>
#include <vector>

// These versions check the index of every vector but this one.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 15
template <>
#ifdef __cpp_lib_constexpr_vector
constexpr
#endif
inline std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
  LADDER_CHECK(index < size(), "index < size()");
  // An iterator would be several times slower under the sanitizer.
  return {_M_impl._M_start._M_p + index / _S_word_bit, _Bit_type{1} << index % _S_word_bit};
}
#endif

// A deque, and so a queue or a stack, keeps an element's memory after `pop`, and a reference to it
// goes on working by luck. This allocator forbids that memory. libc++ 17 does so by itself.
#if defined(LADDER_SANITIZERS) && (defined(__GLIBCXX__) || _LIBCPP_VERSION < 170000)
namespace std {

// The deque also uses it for its own table of blocks, which is left alone.
template <typename Object, typename Element = Object> struct checked_allocator : allocator<Object> {
  template <typename Other> struct rebind {
    using other = checked_allocator<Other, Element>;
  };
  checked_allocator() = default;
  template <typename Other> checked_allocator(const allocator<Other> & /*unused*/) noexcept {}

  template <typename... Arguments> void construct(Element *place, Arguments &&...arguments) {
    __asan_unpoison_memory_region(place, sizeof(Element));
    ::new (static_cast<void *>(place)) Element(std::forward<Arguments>(arguments)...);
  }

  void destroy(Element *place) {
    place->~Element();
    __asan_poison_memory_region(place, sizeof(Element));
  }
};

template <typename Element>
class deque<Element, allocator<Element>> : public deque<Element, checked_allocator<Element>> {
  using Checked = deque<Element, checked_allocator<Element>>;

public:
  using Checked::Checked;

  deque &operator=(initializer_list<Element> elements) {
    this->assign(elements);
    return *this;
  }
};

} // namespace std
#endif
#endif
