// Has `std::regex` build each pattern only once. Building one takes a hundred times as long as
// matching a game, and many solutions do it in each call. The plain build does without this.

#include <regex>
#include <string>
#include <vector>

namespace std {

struct stardart_regex : regex {
  using regex::regex;
  using regex::operator=;

  stardart_regex() = default;
  stardart_regex(const regex& other) : regex(other) {}
  explicit stardart_regex(const char* pattern, flag_type flags = ECMAScript) : regex(built(pattern, flags)) {}
  explicit stardart_regex(const string& pattern, flag_type flags = ECMAScript) : regex(built(pattern, flags)) {}

 private:
  static regex built(const string& pattern, flag_type flags) {
    struct Known {
      string pattern;
      flag_type flags;
      regex automaton;
    };
    // A solution may make its patterns out of the game, and then there is no end to them.
    constexpr size_t MOST_KNOWN = 32;
    static vector<Known> all;
    for (const Known& known : all) {
      if (known.pattern == pattern && known.flags == flags) return known.automaton;
    }
    regex automaton(pattern, flags);
    if (all.size() < MOST_KNOWN) all.push_back({pattern, flags, automaton});
    return automaton;
  }
};

}  // namespace std

#define regex stardart_regex
