#include <iostream>
#include <string>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::string game;
  while (std::getline(std::cin, game)) {
    int values[3] = {}, count = 0, points = 0;
    for (char c : game) {
      if (c >= '0' && c <= '9') {
        points = points * 10 + (c - '0');
      } else if (c == '*') {
        values[count - 1] *= 2;
        if (count > 1) values[count - 2] *= 2;
      } else if (c == '#') {
        values[count - 1] *= -1;
      } else {
        values[count++] = c == 'S' ? points : c == 'D' ? points * points : points * points * points;
        points = 0;
      }
    }
    std::cout << values[0] + values[1] + values[2] << '\n';
  }
}
