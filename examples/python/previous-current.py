# Walk the characters, and hold only the current throw and the one before it.
def solution(game: str) -> int:
    settled = previous = current = points = 0
    for character in game:
        if character.isdigit():
            points = points * 10 + int(character)
        elif character == "*":
            previous, current = previous * 2, current * 2
        elif character == "#":
            current = -current
        else:
            settled += previous
            previous, current = current, points ** " SDT".index(character)
            points = 0
    return settled + previous + current
