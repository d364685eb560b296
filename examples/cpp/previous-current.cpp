// Walk the characters, and hold only the current throw and the one before it.
#include <cctype>
#include <string>
using namespace std;

int solution(string game) {
    int settled = 0, previous = 0, current = 0, points = 0;
    for (char character : game) {
        if (isdigit(character)) {
            points = points * 10 + (character - '0');
        } else if (character == '*') {
            previous *= 2;
            current *= 2;
        } else if (character == '#') {
            current = -current;
        } else {
            settled += previous;
            previous = current;
            current = points;
            if (character != 'S') current *= points;
            if (character == 'T') current *= points;
            points = 0;
        }
    }
    return settled + previous + current;
}
