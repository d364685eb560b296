// Walk the characters, and keep each throw's value in a list.
class Solution {
    public int solution(String game) {
        int[] values = new int[3];
        int current = -1;
        int points = 0;
        for (char character : game.toCharArray()) {
            if (Character.isDigit(character)) {
                points = points * 10 + (character - '0');
            } else if (character == '*') {
                values[current] *= 2;
                if (current > 0) values[current - 1] *= 2;
            } else if (character == '#') {
                values[current] *= -1;
            } else {
                values[++current] = (int) Math.pow(points, " SDT".indexOf(character));
                points = 0;
            }
        }
        return values[0] + values[1] + values[2];
    }
}
