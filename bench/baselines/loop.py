import sys

sys.path.append(sys.argv[1])
from solution import solution

throws = [
    f"{points}{bonus}{option}"
    for points in range(11)
    for bonus in "SDT"
    for option in ("", "*", "#")
]
total = sum(solution(a + b + c) for a in throws for b in throws for c in throws)
sys.exit(total != 249_043_410)
