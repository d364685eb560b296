class Solution {
    public int solution(String dartResult) {
        int[] point = new int[3];
        char[] ch = dartResult.toCharArray();
        int cnt = -1;

        for (int i = 0; i < ch.length; i++) {
            if (ch[i] == '1' && ch[i + 1] == '0') {
                cnt++;
                i += 2;
                if (ch[i] == 'S') point[cnt] = 10;
                else if (ch[i] == 'D') point[cnt] = 100;
                else if (ch[i] == 'D') point[cnt] = 1000;
            } else if (Character.isDigit(ch[i])) {
                int n = ch[i] - '0';
                cnt++;
                i++;
                if (ch[i] == 'S') point[cnt] = n;
                else if (ch[i] == 'D') point[cnt] = n * n;
                else if (ch[i] == 'T') point[cnt] = n * n * n;
            } else if (ch[i] == '*') {
                point[cnt] *= 2;
                if (cnt > 0) point[cnt - 1] *= 2;
            } else {
                point[cnt] *= -1;
            }
        }
        return point[0] + point[1] + point[2];
    }
}
