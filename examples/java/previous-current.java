// Walk the characters, and hold only the current throw and the one before it.
class Solution {
    public int solution(String game) {
        int settled = 0, previous = 0, current = 0, points = 0;
        for (char character : game.toCharArray()) {
            if (Character.isDigit(character)) {
                points = points * 10 + (character - '0');
            } else if (character == '*') {
                previous *= 2;
                current *= 2;
            } else if (character == '#') {
                current = -current;
            } else {
                settled += previous;
                previous = current;
                current = (int) Math.pow(points, " SDT".indexOf(character));
                points = 0;
            }
        }
        return settled + previous + current;
    }
}
