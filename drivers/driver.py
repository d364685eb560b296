"""Calls a Python solution on batches of games. The protocol is in docs/architecture.md."""

from __future__ import annotations

import ast
import json
import os
import struct
import sys
import time
from array import array
from types import CodeType, ModuleType

# The typing module is slow to import, and annotations are never evaluated.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, Callable, Iterator, NoReturn

LIMIT = 1_000_000_000
NOT_A_SCORE, THREW, DIED, NEEDS_IMPORT = range(LIMIT + 1, LIMIT + 5)
FILE_NAME = "<solution>"


class Failed:
    """Stands in for what could not be loaded, and fails only if the solution really uses it."""

    def __init__(self) -> None:
        self._error = sys.exc_info()[1]
        self._traceback = self._error.__traceback__

    def _fail(self, *arguments: object, **named: object) -> NoReturn:
        raise self._error.with_traceback(self._traceback)

    __call__ = __getattr__ = __getitem__ = __iter__ = _fail


def guarded(node: ast.stmt, handler: str) -> ast.stmt:
    guard = ast.parse(f"try: pass\nexcept {handler}").body[0]
    guard.body = [node]
    return guard


def keep(node: ast.stmt, role: str) -> Iterator[ast.stmt]:
    if role == "setup":
        yield guarded(node, "BaseException: pass")
    elif role == "needed" and isinstance(node, (ast.Import, ast.ImportFrom)):
        for alias in node.names:
            single = ast.copy_location(type(node)(**{**dict(ast.iter_fields(node)), "names": [alias]}), node)
            name = alias.asname or alias.name.split(".")[0]
            is_future = getattr(node, "module", None) == "__future__"
            yield single if is_future else guarded(single, f"ImportError: {name} = __failed__()")
    elif role == "needed":
        yield node


def make_loader() -> Callable[[], Callable[[str], object]]:
    with open("plan.json", encoding="utf-8") as file:
        plan = json.load(file)
    with open("solution.txt", encoding="utf-8") as file:
        tree = ast.parse(file.read(), FILE_NAME)
    tree.body = [kept for pair in zip(tree.body, plan["roles"]) for kept in keep(*pair)]
    code: CodeType = compile(tree, FILE_NAME, "exec", dont_inherit=True)

    # Last, so that a neighbour named like a standard module does not replace it.
    folder = os.path.dirname(plan["path"])
    sys.path.append(folder)
    standard = set(sys.modules) | {"__solution__"}

    def load() -> Callable[[str], object]:
        # The user's own modules can hold state too.
        if len(sys.modules) > len(standard):
            for name in set(sys.modules) - standard:
                file_name = getattr(sys.modules[name], "__file__", None) or ""
                if file_name.startswith(os.path.join(folder, name.split(".")[0])):
                    del sys.modules[name]
                else:
                    standard.add(name)
        module = sys.modules["__solution__"] = ModuleType("__solution__")
        module.__file__ = plan["path"]
        module.__failed__ = Failed
        try:
            exec(code, module.__dict__)
            found = getattr(module, plan["owner"] or plan["name"])
        except BaseException:
            return Failed()
        return (lambda game: getattr(found(), plan["name"])(game)) if plan["owner"] else found

    return load


def to_answer(value: object) -> int:
    try:
        is_score = not isinstance(value, bool) and value == int(value) and abs(value) <= LIMIT
        return int(value) if is_score else NOT_A_SCORE
    except Exception:
        return NOT_A_SCORE


def run(solve: Callable[[str], object], games: list[str]) -> tuple[list[int], object]:
    """Returns the answers, and what the last game returned or raised."""
    answers: list[int] = []
    append = answers.append
    for game in games:
        try:
            value = solve(game)
        except BaseException as error:
            value = error
            is_fatal = isinstance(error, (RecursionError, MemoryError))
            append(NEEDS_IMPORT if isinstance(error, ImportError) else DIED if is_fatal else THREW)
        else:
            is_plain = type(value) is int and -1_000_000_000 <= value <= 1_000_000_000
            append(value if is_plain else to_answer(value))
    return answers, value


def describe(value: object) -> tuple[int, str]:
    """Returns the line of an error in the user's file, and the value as text."""
    if not isinstance(value, BaseException):
        try:
            return 0, repr(value)
        except Exception:
            return 0, type(value).__name__
    if isinstance(value, ImportError):
        return 0, value.name or str(value)
    line, trace = 0, value.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line, f"{type(value).__name__}: {value}".rstrip(": ")


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """The solution reads an empty input, and its prints go to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    is_watched = "STARDART_WATCHED" in os.environ
    if is_watched:
        sys.stdout = sys.stderr
    else:
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")
    return requests, replies


def serve() -> None:
    requests, replies = take_streams()
    load = make_loader()
    solve = load()
    replies.write(b"ready\n")
    replies.flush()
    while header := requests.read(12):
        count, length, fresh = struct.unpack("<3i", header)
        games = requests.read(length).decode().split()
        started = time.perf_counter_ns()
        answers, last = run((lambda game: load()(game)) if fresh else solve, games)
        ns = time.perf_counter_ns() - started
        if fresh:
            solve = load()
        line, detail = describe(last) if count == 1 else (0, "")
        trailer = f"{ns}\t0\t{line}\t{' '.join(detail[:500].splitlines())}\n"
        replies.write(array("i", answers).tobytes() + trailer.encode(errors="replace"))
        replies.flush()


serve()
