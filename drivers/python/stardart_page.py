"""Serves the driver in a browser, where one Python has to run one solution after another."""

from __future__ import annotations

import builtins
import io
import json
import sys
from typing import Callable, TextIO, cast

from stardart_driver import Driver

BUILTINS = dict(vars(builtins))
MODULES = set(sys.modules)
SEARCH_PATH = list(sys.path)
RECURSION_LIMIT = sys.getrecursionlimit()


class Watcher(io.StringIO):
    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__()
        self.send = send

    def write(self, text: str) -> int:
        self.send(text)
        return len(text)


def start(plan: str, say: Callable[[str], None], watch: Callable[[str], None] | None) -> Driver:
    """Undoes what the last solution may have changed, and loads the next."""
    vars(builtins).update(BUILTINS)
    for name in set(vars(builtins)) - set(BUILTINS):
        delattr(builtins, name)
    for name in set(sys.modules) - MODULES:
        del sys.modules[name]
    sys.path[:] = SEARCH_PATH
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.stdin = io.StringIO()

    driver = Driver(plan, "/page/solution.py", cast(TextIO, Watcher(watch)) if watch else None)
    driver.start(lambda message: say(json.dumps(message)))
    return driver
