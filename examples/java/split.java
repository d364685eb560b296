// Split the text twice: into its numbers, and into the marks between them.
import java.util.Arrays;
import java.util.StringTokenizer;

class Solution {
    public int solution(String game) {
        StringTokenizer numbers = new StringTokenizer(game, "SDT*#");
        StringTokenizer marks = new StringTokenizer(game, "0123456789");
        int[] values = new int[numbers.countTokens()];
        for (int i = 0; i < values.length; i++) {
            int points = Integer.parseInt(numbers.nextToken());
            String mark = marks.nextToken();
            values[i] = (int) Math.pow(points, " SDT".indexOf(mark.charAt(0)));
            if (mark.endsWith("#")) values[i] *= -1;
            if (mark.endsWith("*")) {
                values[i] *= 2;
                if (i > 0) values[i - 1] *= 2;
            }
        }
        return Arrays.stream(values).sum();
    }
}
