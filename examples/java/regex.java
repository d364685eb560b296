// One regular expression describes a throw.
import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Solution {
    private static final Pattern THROW = Pattern.compile("(\\d+)([SDT])([*#]?)");

    public int solution(String game) {
        int total = 0, previous = 0;
        Matcher match = THROW.matcher(game);
        while (match.find()) {
            int points = Integer.parseInt(match.group(1));
            int value = (int) Math.pow(points, " SDT".indexOf(match.group(2)));
            if (match.group(3).equals("#")) value = -value;
            if (match.group(3).equals("*")) {
                value *= 2;
                // Counting the previous throw once more doubles it.
                total += previous;
            }
            total += value;
            previous = value;
        }
        return total;
    }
}
