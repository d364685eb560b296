import java.util.ArrayList;
import java.util.List;

class Loop {
  public static void main(String[] args) {
    List<String> all = new ArrayList<>();
    for (int points = 0; points <= 10; points++) {
      for (String marks : "S S* S# D D* D# T T* T#".split(" ")) all.add(points + marks);
    }
    long sum = 0;
    for (String a : all) for (String b : all) for (String c : all) sum += new Solution().solution(a + b + c);
    System.exit(sum == 249_043_410 ? 0 : 1);
  }
}
