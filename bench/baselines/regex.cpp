#include <regex>
#include <string>
#include <vector>

// It builds its pattern in each call, as learners do.
int solution(std::string game) {
  std::regex pattern("(\\d+)([SDT])(\\D?)");
  std::vector<int> values = {0};
  for (std::sregex_iterator it(game.begin(), game.end(), pattern), end; it != end; ++it) {
    const int points = std::stoi(it->str(1));
    int value = points * (it->str(2) == "S" ? 1 : points) * (it->str(2) == "T" ? points : 1);
    if (it->str(3) == "#") value *= -1;
    if (it->str(3) == "*") {
      value *= 2;
      values.back() *= 2;
    }
    values.push_back(value);
  }
  return values[1] + values[2] + values[3];
}
