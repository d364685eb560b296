# Write each 10 as one character, so that all points are one character long.
def solution(game: str) -> int:
    values = []
    for character in game.replace("10", "A"):
        if character == "*":
            values[-2:] = [value * 2 for value in values[-2:]]
        elif character == "#":
            values[-1] *= -1
        elif character in "SDT":
            values[-1] **= " SDT".index(character)
        else:
            values.append(int(character, 16))
    return sum(values)
