class Solution {
    public int solution(String dartResult) {
        int answer = 0;
        int pre = 0;
        int now = 0;

        for (int i = 1; i < dartResult.length(); i++) {
            char ch = dartResult.charAt(i);
            if (ch == 'S' || ch == 'D' || ch == 'T') {
                int num = dartResult.charAt(i - 1) - 48;
                answer += pre;
                pre = now;
                now = num;
                if (ch == 'D') now = num * num;
                if (ch == 'T') now = num * num * num;
            } else if (ch == '*') {
                pre *= 2;
                now *= 2;
            } else if (ch == '#') {
                now *= -1;
            }
        }
        return answer + pre + now;
    }
}
