// A stream reads a whole number at a time, however many digits it has.
#include <sstream>
#include <string>
using namespace std;

int solution(string game) {
    istringstream input(game);
    int total = 0, previous = 0, points = 0;
    char bonus = 'S';
    while (input >> points >> bonus) {
        int value = points;
        if (bonus != 'S') value *= points;
        if (bonus == 'T') value *= points;
        const int option = input.peek();
        if (option == '#') value = -value;
        if (option == '*') {
            value *= 2;
            // Counting the previous throw once more doubles it.
            total += previous;
        }
        if (option == '#' || option == '*') input.ignore();
        total += value;
        previous = value;
    }
    return total;
}
