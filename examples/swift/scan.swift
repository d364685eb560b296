// Walk the characters, and keep each throw's value in an array.
func solution(_ game: String) -> Int {
  var values: [Int] = []
  var points = 0
  for character in game {
    let last = values.count - 1
    switch character {
    case "S", "D", "T":
      values.append(points * (character == "S" ? 1 : points) * (character == "T" ? points : 1))
      points = 0
    case "*":
      values[last] *= 2
      if last > 0 { values[last - 1] *= 2 }
    case "#":
      values[last] *= -1
    default:
      points = points * 10 + character.wholeNumberValue!
    }
  }
  return values.reduce(0, +)
}
