// Walk the characters, and hold only the current throw and the one before it.
func solution(_ game: String) -> Int {
  var (settled, previous, current, points) = (0, 0, 0, 0)
  for character in game {
    switch character {
    case "S", "D", "T":
      settled += previous
      previous = current
      current = points * (character == "S" ? 1 : points) * (character == "T" ? points : 1)
      points = 0
    case "*":
      previous *= 2
      current *= 2
    case "#":
      current.negate()
    default:
      points = points * 10 + character.wholeNumberValue!
    }
  }
  return settled + previous + current
}
