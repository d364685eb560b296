// The solution is included from the command line.
int main() {
  std::vector<std::string> throws;
  for (int points = 0; points <= 10; points++) {
    for (auto marks : {"S", "S*", "S#", "D", "D*", "D#", "T", "T*", "T#"}) {
      throws.push_back(std::to_string(points) + marks);
    }
  }
  long long sum = 0;
  for (auto& a : throws) for (auto& b : throws) for (auto& c : throws) sum += solution(a + b + c);
  return sum != 249043410;
}
