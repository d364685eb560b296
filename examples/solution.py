import re

THROW = re.compile(r"(\d+)([SDT])([*#]?)")


def solution(game: str) -> int:
    values = []
    for points, bonus, option in THROW.findall(game):
        value = int(points) ** " SDT".index(bonus)
        if option == "#":
            value *= -1
        if option == "*":
            value *= 2
            if values:
                values[-1] *= 2
        values.append(value)
    return sum(values)
