#include <numeric>
#include <string>
#include <vector>

int solution(std::string game) {
  std::vector<int> values;
  int points = 0;
  for (char character : game) {
    if (character >= '0' && character <= '9') {
      points = points * 10 + (character - '0');
    } else if (character == '*') {
      values.back() *= 2;
      if (values.size() > 1) values[values.size() - 2] *= 2;
    } else if (character == '#') {
      values.back() *= -1;
    } else {
      int value = points;
      if (character != 'S') value *= points;
      if (character == 'T') value *= points;
      values.push_back(value);
      points = 0;
    }
  }
  return std::accumulate(values.begin(), values.end(), 0);
}
