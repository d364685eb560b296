# Walk the characters, and keep each throw's value in a list.
def solution(game: str) -> int:
    values = []
    digits = ""
    for character in game:
        if character.isdigit():
            digits += character
        elif character == "*":
            values[-2:] = [value * 2 for value in values[-2:]]
        elif character == "#":
            values[-1] *= -1
        else:
            values.append(int(digits) ** " SDT".index(character))
            digits = ""
    return sum(values)
