// Score the first throw, and pass its value on with the rest of the text.
func solution(_ game: String) -> Int {
  score(of: game[...], previous: 0)
}

func score(of rest: Substring, previous: Int) -> Int {
  let digits = rest.prefix { $0.isNumber }
  guard let points = Int(digits) else { return previous }
  let marks = rest.dropFirst(digits.count).prefix { !$0.isNumber }
  let base = points * (marks.first == "S" ? 1 : points) * (marks.first == "T" ? points : 1)
  let after = rest[marks.endIndex...]
  switch marks.last {
  case "*": return previous * 2 + score(of: after, previous: base * 2)
  case "#": return previous + score(of: after, previous: -base)
  default: return previous + score(of: after, previous: base)
  }
}
