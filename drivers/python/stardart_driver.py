"""Calls a Python solution on batches of games. The protocol is in docs/architecture.md."""

from __future__ import annotations

import io
import json
import os
import struct
import sys
import time
from array import array
from types import CodeType

from stardart_loader import (
    FILE_NAME,
    HOOKS,
    LIMIT,
    MOST_DETAIL,
    Loader,
    line_of,
    missing_module,
    show,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Mapping, TextIO

    from stardart_loader import Say, Solve, Watch

NOT_A_SCORE, THREW, DIED, NEEDS_IMPORT = range(LIMIT + 1, LIMIT + 5)
RUNTIME = f"Python {sys.version.split()[0]}"


def is_open(stream: TextIO) -> bool:
    try:
        return not stream.closed
    except ValueError:
        return False


def to_answer(value: object) -> int:
    try:
        whole = int(value)  # type: ignore[call-overload]
        is_score = not isinstance(value, bool) and value == whole and abs(whole) <= LIMIT
        return whole if is_score else NOT_A_SCORE
    except Exception:
        return NOT_A_SCORE


def mark_of(error: BaseException) -> int:
    if missing_module(error):
        return NEEDS_IMPORT
    return DIED if isinstance(error, (RecursionError, MemoryError)) else THREW


def play(solve: Solve, games: list[str]) -> tuple[list[int], object]:
    """Returns the answers, and what the last game returned or raised."""
    answers: list[int] = []
    append, lowest, highest = answers.append, -LIMIT, LIMIT
    value: object = None
    for game in games:
        try:
            value = solve(game)
        except BaseException as error:
            value = error
            append(mark_of(error))
        else:
            if type(value) is int and lowest <= value <= highest:
                append(value)
            else:
                append(to_answer(value))
    return answers, value


class Sink(io.RawIOBase):
    """Passes on what a game prints, and mutes the file's top level."""

    def __init__(self, watch: Watch, loader: Loader) -> None:
        self.watch, self.loader = watch, loader

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if not self.loader.is_loading:
            self.watch(bytes(data))
        return len(data)

    def fileno(self) -> int:
        # A file that opens this again will close it too, so it gets one of its own.
        return os.open(os.devnull, os.O_WRONLY)


class Driver:
    """The part that the command line and the page share."""

    def __init__(self, plan_text: str, path: str, watch: Watch | None) -> None:
        plan = json.loads(plan_text)
        self.plain: str = plan["plain"]
        self.texts: list[str] = plan["codes"]
        self.loader = Loader(path, plan, watch)
        self.variant = 0
        self.code: CodeType | None = None
        self.solve: Solve | None = None
        self.watch = watch
        self.streams: list[object] = []
        self.take_streams()
        sys.argv = [path]

    def take_streams(self) -> None:
        """A file may replace a standard stream, take it apart or close it."""
        streams = [sys.stdin, sys.stdout, sys.stderr]
        if streams == self.streams and all(map(is_open, streams)):
            return
        sys.stdin = open(os.devnull, encoding="utf-8")
        sys.stdout, sys.stderr = self.new_output(), self.new_output()
        self.streams = [sys.stdin, sys.stdout, sys.stderr]

    def new_output(self) -> TextIO:
        if self.watch is None:
            return open(os.devnull, "w", encoding="utf-8", errors="replace")
        sink: Any = Sink(self.watch, self.loader)
        return io.TextIOWrapper(sink, "utf-8", "replace", "\n", write_through=True)

    def start(self, say: Say) -> None:
        say({"type": "started"})
        try:
            compile(self.plain, FILE_NAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            line, offset = getattr(error, "lineno", None), getattr(error, "offset", None)
            output = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            column = offset - 1 if offset else None
            say({"type": "syntax", "output": output, "line": line, "column": column})
            return
        self.choose(0, say)
        say({"type": "ready", "hasFunction": self.solve is not None, "runtime": RUNTIME})

    def choose(self, variant: int, say: Say | None = None) -> None:
        self.variant = variant
        # Compiling may print warnings, which are none of the solution's prints.
        self.loader.is_loading = True
        try:
            self.code = self.loader.compile(self.texts[variant])
        except (SyntaxError, IndexError):
            self.code = None
        self.reload(say)

    def reload(self, say: Say | None = None) -> None:
        self.solve = self.loader.load(self.code, say) if self.code else None
        self.take_streams()

    def run(self, lines: str, fresh: bool, variant: int) -> tuple[bytes, int, int, str]:
        """Returns the answers, the nanoseconds, and for one game, a line and what came back."""
        if variant != self.variant:
            self.choose(variant)

        def solve_with_care(game: str) -> object:
            if fresh:
                self.reload()
            self.loader.turns = self.loader.notes = 0
            if self.solve is None:
                raise NameError(self.loader.name)
            return self.solve(game)

        games = lines.split()
        # Only a variant, whose loops or notes are counted, spells the hooks.
        is_plain = not fresh and HOOKS not in self.texts[variant]
        started = time.perf_counter_ns()
        answers, last = play(self.solve if self.solve and is_plain else solve_with_care, games)
        ns = time.perf_counter_ns() - started
        line = line_of(last) if isinstance(last, BaseException) else 0
        detail = (missing_module(last) or show(last)) if len(games) == 1 else ""
        return array("i", answers).tobytes(), ns, line, " ".join(detail[:MOST_DETAIL].splitlines())


def serve(plan_file: str, path: str, copy: str, log: str) -> None:
    from stardart_mirror import Mirror

    # The solution reads an empty input, and its prints go to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    prints = os.fdopen(os.dup(2), "wb")

    def send(data: bytes) -> None:
        replies.write(data)
        replies.flush()

    def watch(data: bytes) -> None:
        prints.write(data)
        prints.flush()

    def say(message: Mapping[str, object]) -> None:
        send(json.dumps(message).encode() + b"\n")

    mirror = Mirror(path, copy, log)
    is_watched = "STARDART_WATCHED" in os.environ
    with open(plan_file, encoding="utf-8") as file:
        driver = Driver(file.read(), mirror.script, watch if is_watched else None)
    mirror.enter(lambda: driver.loader.place)
    driver.start(say)
    while header := requests.read(16):
        _, length, fresh, variant = struct.unpack("<4i", header)
        answers, ns, line, detail = driver.run(requests.read(length).decode(), fresh == 1, variant)
        send(answers + f"{ns}\t0\t{line}\t{detail}\n".encode(errors="replace"))


if __name__ == "__main__":
    serve(*sys.argv[1:])
