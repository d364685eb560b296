// Split the text twice: into its numbers, and into the marks between them.
func solution(_ game: String) -> Int {
  var values = game.split { !$0.isNumber }.map { Int($0)! }
  let marks = game.split { $0.isNumber }
  for (index, mark) in marks.enumerated() {
    let points = values[index]
    if mark.first != "S" { values[index] *= points }
    if mark.first == "T" { values[index] *= points }
    if mark.last == "#" { values[index] *= -1 }
    if mark.last == "*" {
      values[index] *= 2
      if index > 0 { values[index - 1] *= 2 }
    }
  }
  return values.reduce(0, +)
}
