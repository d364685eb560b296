"""A script sees itself in a copy of the user's folders, and imports from the real ones."""

from __future__ import annotations

import os
import sys
from importlib import machinery
from types import ModuleType

LOADERS = [
    (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
    (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES),
]


def mirror(path: str, copy: str) -> str:
    """Returns where the file at `path` sees itself. `copy` stands for the root of its disk."""
    root = os.path.splitdrive(path)[0] + os.sep

    def seen(real: str) -> str:
        return os.path.join(copy, os.path.relpath(real, root))

    class Finder(machinery.FileFinder):
        def find_spec(
            self, name: str, target: ModuleType | None = None
        ) -> machinery.ModuleSpec | None:
            spec = super().find_spec(name, target)
            if spec and spec.origin:
                spec.origin = seen(spec.origin)
                os.makedirs(os.path.dirname(spec.origin), exist_ok=True)
            if spec and spec.submodule_search_locations:
                spec.submodule_search_locations = [
                    seen(real) for real in spec.submodule_search_locations
                ]
            return spec

    def finder_for(folder: str) -> Finder:
        if not os.path.abspath(folder).startswith(copy):
            raise ImportError(folder)
        return Finder(os.path.join(root, os.path.relpath(folder, copy)), *LOADERS)

    sys.path_hooks.insert(0, finder_for)
    return seen(path)
