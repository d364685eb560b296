"""Serves the driver in a browser, where one Python has to run one solution after another."""

from __future__ import annotations

import builtins
import json
import sys
from typing import Callable

from stardart_driver import Driver

BUILTINS = dict(vars(builtins))
MODULES = set(sys.modules)
SEARCH_PATH = list(sys.path)
# Recursion through a cache uses the browser's stack, which would end before Python's own limit.
RECURSION_LIMIT = 200
set_recursion_limit = sys.setrecursionlimit


def start(plan: str, say: Callable[[str], None], watch: Callable[[str], None] | None) -> Driver:
    """Undoes what the last solution may have changed, and loads the next."""
    vars(builtins).update(BUILTINS)
    for name in set(vars(builtins)) - set(BUILTINS):
        delattr(builtins, name)
    for name in set(sys.modules) - MODULES:
        del sys.modules[name]
    sys.path[:] = SEARCH_PATH
    set_recursion_limit(RECURSION_LIMIT)
    # Learners often raise the limit out of habit.
    vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(min(limit, RECURSION_LIMIT))

    driver = Driver(
        plan,
        "/page/solution.py",
        (lambda data: watch(data.decode(errors="replace"))) if watch else None,
    )
    driver.start(lambda message: say(json.dumps(message)))
    return driver
