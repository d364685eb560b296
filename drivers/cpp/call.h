// Stands above the solution, out of reach of macros such as `#define int long long`. The driver is
// a separate file so that its system headers cannot clash with the solution's names.

#include <exception>
#include <string>
#include <type_traits>

using StardartIndex = int;

void stardart_number(double value);
void stardart_other(const char* text, bool quoted);
void stardart_threw(const char* what);
void stardart_turn();

// The build writes this, below the solution.
static void stardart_solve(std::string& game, StardartIndex variant);

template <typename Result>
void stardart_report(const Result& result) {
  if constexpr (std::is_arithmetic_v<Result>) {
    stardart_number(result);
  } else if constexpr (std::is_convertible_v<Result, std::string>) {
    stardart_other(std::string(result).c_str(), true);
  } else {
    stardart_other("{...}", false);
  }
}

// The game in the form that the function takes, whatever name its type goes by.
template <typename Function>
decltype(auto) stardart_argument(Function, std::string& game) {
  if constexpr (std::is_invocable_v<Function, std::string&>) {
    return (game);
  } else if constexpr (std::is_invocable_v<Function, std::string>) {
    return static_cast<std::string&&>(game);
  } else {
    return &game[0];
  }
}

#define STARDART_PASS(value) static_cast<decltype(value)>(value)
#define STARDART_ARGUMENT(callee, game) \
  stardart_argument([](auto&& one) -> decltype(void(callee(STARDART_PASS(one)))) {}, game)

void stardart_call(const char* text, unsigned length, int variant) {
  std::string game(text, length);
#ifdef STARDART_DEBUG
  // Left uncaught, an exception prints the stack where it was thrown.
  stardart_solve(game, variant);
#else
  try {
    stardart_solve(game, variant);
  } catch (const std::exception& error) {
    stardart_threw(error.what());
  } catch (...) {
    stardart_threw(nullptr);
  }
#endif
}
