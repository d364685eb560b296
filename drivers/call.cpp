// Compiles the solution, and gives driver.cpp one function to call. The driver is a separate file
// so that its system headers cannot clash with the solution's names, such as `index` or `link`.

#include <exception>
#include <string>
#include <type_traits>

#include "target.h"

// These stand above the solution, out of reach of macros such as `#define int long long`.
void stardart_number(double value);
void stardart_other(const char* text, bool quoted);
void stardart_threw(const char* what);

template <typename Call>
void stardart_report(Call call) {
  using Result = std::decay_t<decltype(call())>;
  if constexpr (std::is_void_v<Result>) {
    call();
    stardart_other("void", false);
  } else if constexpr (std::is_arithmetic_v<Result>) {
    stardart_number(call());
  } else if constexpr (std::is_convertible_v<Result, std::string>) {
    stardart_other(std::string(call()).c_str(), true);
  } else {
    call();
    stardart_other("{...}", false);
  }
}

static void stardart_solve(std::string& game);

void stardart_call(const char* text, unsigned length) {
  std::string game(text, length);
#ifdef STARDART_DEBUG
  // Left uncaught, an exception prints the stack where it was thrown.
  stardart_solve(game);
#else
  try {
    stardart_solve(game);
  } catch (const std::exception& error) {
    stardart_threw(error.what());
  } catch (...) {
    stardart_threw(nullptr);
  }
#endif
}

#define main user_main
#include "solution.cpp"
#undef main

static void stardart_solve(std::string& stardart_game) {
  stardart_report([&] { return STARDART_CALL(stardart_game); });
}
