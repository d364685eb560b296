// Write each 10 as one character, so that all points are one character long.
import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(String game) {
        // The 0 is what a star on the first throw doubles.
        Deque<Integer> values = new ArrayDeque<>();
        values.push(0);
        for (char character : game.replace("10", "A").toCharArray()) {
            if (character == '*') {
                int current = values.pop();
                values.push(values.pop() * 2);
                values.push(current * 2);
            } else if (character == '#') {
                values.push(-values.pop());
            } else if ("SDT".indexOf(character) >= 0) {
                values.push((int) Math.pow(values.pop(), " SDT".indexOf(character)));
            } else {
                values.push(Character.digit(character, 16));
            }
        }
        int total = 0;
        for (int value : values) total += value;
        return total;
    }
}
