"""A script runs in a copy of the user's folders. A file is copied when the script names it."""

from __future__ import annotations

import json
import os
import sys
from importlib import machinery
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

MOST_BYTES = int(os.environ["STARDART_MOST_COPIED_BYTES"])
LOADERS = [
    (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
    (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES),
]
# What each of Python's audit events does with the path that it is given first.
USES = {
    "open": "read",
    "os.chdir": "read",
    "os.remove": "read",
    "os.rename": "read",
    "sqlite3.connect": "read",
    "os.mkdir": "write",
    "os.listdir": "list",
    "os.scandir": "list",
}
# These look at a path, and raise no audit event.
LOOKS = {os: ["stat", "lstat", "access"], os.path: ["exists", "lexists", "isfile", "isdir"]}


class Mirror:
    """`copy` stands for the root of the script's disk. What is not copied is noted in `log`."""

    def __init__(self, path: str, copy: str, log: str) -> None:
        self.root = os.path.splitdrive(path)[0] + os.sep
        # The script may resolve its own path, and the temporary folder may lie behind a link.
        self.copy = os.path.realpath(copy)
        self.log = log
        self.script = self.seen(path)
        self.known: dict[str, str | None] = {}
        self.logged: set[str] = set()
        self.is_busy = False
        self.place: Callable[[], int] = lambda: 0

    def seen(self, real: str) -> str:
        return os.path.join(self.copy, os.path.relpath(real, self.root))

    def real(self, seen: str) -> str | None:
        whole = os.path.abspath(seen)
        return self.root + whole[len(self.copy) + 1 :] if whole.startswith(self.copy) else None

    def enter(self, place: Callable[[], int]) -> None:
        """`place` gives the top-level statement that is running, or 0 in a game."""
        self.place = place
        os.makedirs(os.path.dirname(self.script), exist_ok=True)
        os.chdir(os.path.dirname(self.script))
        sys.path_hooks.insert(0, self.finder_for)
        for module, names in LOOKS.items():
            for name in names:
                setattr(module, name, Look(getattr(module, name), self))
        sys.addaudithook(self.audit)

    def finder_for(self, folder: str) -> Finder:
        real = self.real(folder)
        if real is None:
            raise ImportError(folder)
        return Finder(real, self)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in USES:
            empties = event == "open" and arguments[2] & os.O_TRUNC
            self.prepare(arguments[0] or ".", "write" if empties else USES[event])

    def prepare(self, name: object, use: str) -> None:
        if self.is_busy or not isinstance(name, (str, bytes, os.PathLike)):
            return
        self.is_busy = True
        try:
            seen = os.path.abspath(os.fsdecode(name))
            real = self.real(seen)
            cause = real and self.why_lacking(real, seen, use)
            if cause:
                self.note(json.dumps({"place": self.place(), "file": real, "cause": cause}))
        finally:
            self.is_busy = False

    def why_lacking(self, real: str, seen: str, use: str) -> str | None:
        try:
            # What the script has deleted must stay away, so each path is brought only once.
            if seen not in self.known or use == "write":
                self.known[seen] = self.bring(real, seen, use)
            is_listed = use == "list" and os.path.isdir(real) and os.path.isdir(seen)
            if is_listed and any(os.path.join(seen, n) not in self.known for n in os.listdir(real)):
                return "listed"
            return self.known[seen]
        except OSError:
            return None if os.path.exists(seen) else "unreadable"

    def bring(self, real: str, seen: str, use: str) -> str | None:
        folder = real if os.path.isdir(real) and use != "write" else os.path.dirname(real)
        if os.path.isdir(folder):
            os.makedirs(self.seen(folder), exist_ok=True)
        if use == "write" or os.path.exists(seen) or not os.path.exists(real):
            return None
        if not os.path.isfile(real) or os.path.getsize(real) > MOST_BYTES:
            return "too-large"
        # Another runner must never see half of it.
        part = f"{self.log}-{os.getpid()}"
        with open(real, "rb") as original, open(part, "wb") as copy:
            copy.write(original.read())
        os.replace(part, seen)
        return None

    def note(self, line: str) -> None:
        if line not in self.logged:
            self.logged.add(line)
            with open(self.log, "a", encoding="utf-8") as log:
                log.write(line + "\n")


class Look:
    """Stands for a built-in function, so it must not become a method when a class holds it."""

    def __init__(self, look: Callable[..., object], mirror: Mirror) -> None:
        self.look, self.mirror = look, mirror

    def __call__(self, *arguments: object, **named: object) -> object:
        self.mirror.prepare(arguments[0] if arguments else None, "read")
        return self.look(*arguments, **named)


class Finder(machinery.FileFinder):
    """Imports from a real folder, and has each module see itself in the copy."""

    def __init__(self, folder: str, mirror: Mirror) -> None:
        super().__init__(folder, *LOADERS)
        self.mirror = mirror

    def find_spec(self, name: str, target: ModuleType | None = None) -> machinery.ModuleSpec | None:
        spec = super().find_spec(name, target)
        if spec and spec.origin:
            spec.origin = self.mirror.seen(spec.origin)
        if spec and spec.submodule_search_locations:
            spec.submodule_search_locations = [
                self.mirror.seen(real) for real in spec.submodule_search_locations
            ]
        return spec
