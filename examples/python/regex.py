# One regular expression describes a throw.
import re

THROW = re.compile(r"(\d+)([SDT])([*#]?)")
POWERS = {"S": 1, "D": 2, "T": 3}
FACTORS = {"": 1, "*": 2, "#": -1}


def solution(game: str) -> int:
    values = []
    for points, bonus, option in THROW.findall(game):
        if option == "*" and values:
            values[-1] *= 2
        values.append(int(points) ** POWERS[bonus] * FACTORS[option])
    return sum(values)
