// Walk the characters, and keep each throw's value in a list.
#include <cctype>
#include <string>
using namespace std;

int solution(string game) {
    int values[3] = {};
    int current = -1;
    int points = 0;
    for (char character : game) {
        if (isdigit(character)) {
            points = points * 10 + (character - '0');
        } else if (character == '*') {
            values[current] *= 2;
            if (current > 0) values[current - 1] *= 2;
        } else if (character == '#') {
            values[current] *= -1;
        } else {
            values[++current] = points;
            if (character != 'S') values[current] *= points;
            if (character == 'T') values[current] *= points;
            points = 0;
        }
    }
    return values[0] + values[1] + values[2];
}
