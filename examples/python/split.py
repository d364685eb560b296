# Split the text twice: into its numbers, and into the marks between them.
from itertools import groupby


def solution(game: str) -> int:
    pieces = ["".join(run) for _, run in groupby(game, str.isdigit)]
    values = []
    for points, marks in zip(pieces[::2], pieces[1::2]):
        values.append(int(points) ** " SDT".index(marks[0]))
        if marks.endswith("#"):
            values[-1] *= -1
        if marks.endswith("*"):
            values[-2:] = [value * 2 for value in values[-2:]]
    return sum(values)
