// Split into numbers and marks, then zip each throw with its own marks and the next throw's.
func solution(_ game: String) -> Int {
  let numbers = game.split { !$0.isNumber }.map { Int($0)! }
  let marks = game.split { $0.isNumber }
  let values = zip(numbers, marks).map { (points, mark) -> Int in
    let base = points * (mark.first == "S" ? 1 : points) * (mark.first == "T" ? points : 1)
    return base * (mark.last == "*" ? 2 : mark.last == "#" ? -1 : 1)
  }
  let fromNext = marks.dropFirst().map { $0.last == "*" ? 2 : 1 } + [1]
  return zip(values, fromNext).map(*).reduce(0, +)
}
