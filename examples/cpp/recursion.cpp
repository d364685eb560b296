// Score the first throw, and pass its value on with the rest of the text.
#include <string>
using namespace std;

int scoreOf(const string& rest, int previous) {
    if (rest.empty()) return previous;
    size_t length = 0;
    const int points = stoi(rest, &length);
    const char bonus = rest[length++];
    int value = points;
    if (bonus != 'S') value *= points;
    if (bonus == 'T') value *= points;
    // One past its end, a string has '\0'.
    const char option = rest[length];
    if (option == '*') return previous * 2 + scoreOf(rest.substr(length + 1), value * 2);
    if (option == '#') return previous + scoreOf(rest.substr(length + 1), -value);
    return previous + scoreOf(rest.substr(length), value);
}

int solution(string game) {
    return scoreOf(game, 0);
}
