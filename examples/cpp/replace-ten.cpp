// Write each 10 as one character, so that all points are one character long.
#include <numeric>
#include <string>
#include <vector>
using namespace std;

int solution(string game) {
    // In ASCII, ':' comes right after '9'.
    for (size_t at; (at = game.find("10")) != string::npos;) game.replace(at, 2, ":");
    // The 0 is what a star on the first throw doubles.
    vector<int> values = {0};
    for (char character : game) {
        const int last = values.back();
        switch (character) {
            case 'S': break;
            case 'D': values.back() = last * last; break;
            case 'T': values.back() = last * last * last; break;
            case '#': values.back() = -last; break;
            case '*':
                values.back() *= 2;
                values[values.size() - 2] *= 2;
                break;
            default: values.push_back(character - '0');
        }
    }
    return accumulate(values.begin(), values.end(), 0);
}
