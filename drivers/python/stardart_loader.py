"""Runs a solution's file as it was written, but for its own calls of the judged function."""

from __future__ import annotations

import ast
import builtins
import gc
import os
import sys
from itertools import islice
from types import CodeType, ModuleType

# The typing module is slow to import, and annotations are never evaluated.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, Iterator, Mapping

    Solve = Callable[[str], object]
    Watch = Callable[[bytes], None]
    Say = Callable[[Mapping[str, object]], None]

FILE_NAME = "<solution>"
# Not `__stardart`, which a class would mangle.
HOOKS = "_stardart_"
# The name of the file when it is imported. Its own name might hide a standard module.
IMPORTED = "__solution__"
LIMIT, MOST_DETAIL, MOST_NOTES, MOST_VALUE, MOST_TURNS, MOST_OWN_CALLS = (
    int(os.environ[f"STARDART_MOST_{name}"])
    for name in ("NUMBER", "DETAIL", "NOTES", "VALUE", "TURNS", "OWN_CALLS")
)


class LeftOut(BaseException):
    """Ends a call that must not run. `except Exception` does not catch it."""


def line_of(error: BaseException) -> int:
    line, trace = 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def missing_module(error: object) -> str | None:
    return (error.name or str(error)) if isinstance(error, ModuleNotFoundError) else None


def show(value: object) -> str:
    try:
        if isinstance(value, BaseException):
            return f"{type(value).__name__}: {value}".rstrip(": ")[:MOST_DETAIL]
        return contents(value) or repr(value)
    except Exception:
        return type(value).__name__


def noted(read: Callable[[], object]) -> str:
    try:
        return contents(read())
    except Exception:
        return ""


def contents(value: Any, depth: int = 0) -> str:
    """A value as text, made without running any of the user's code. Nothing for an iterator."""
    kind = type(value)
    if value is None or kind in (int, str, bool, float):
        return repr(value)
    if isinstance(value, BaseException):
        return show(value) if kind.__module__ == "builtins" else kind.__name__
    if depth > 4:
        return "..."

    def joined(items: Iterable[object]) -> str:
        return ", ".join(contents(item, depth + 1) or "..." for item in islice(items, MOST_VALUE))

    if isinstance(value, dict):
        pairs = islice(dict.items(value), MOST_VALUE)
        return "{" + ", ".join(f"{joined([key])}: {joined([item])}" for key, item in pairs) + "}"
    if isinstance(value, (list, tuple, set)) or kind.__name__ == "deque":
        brackets = "()" if isinstance(value, tuple) else "{}" if isinstance(value, set) else "[]"
        return brackets[0] + joined(value) + brackets[1]
    if kind.__name__ == "Match":
        return f"({joined([value.group(), *value.groups()])})"
    if kind.__module__ not in ("__main__", IMPORTED):
        return ""
    fields = ", ".join(f"{name}={joined([item])}" for name, item in vars(value).items())
    return f"{kind.__name__}({fields})"


class Guard:
    """Stands around a top-level statement, so that the file goes on if that fails."""

    def __init__(self, loader: Loader, place: int) -> None:
        self.loader, self.place = loader, place

    def __enter__(self) -> None:
        self.loader.place = self.place
        if self.loader.say:
            self.loader.say({"type": "at", "place": self.place})

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> bool:
        loader = self.loader
        loader.own_calls = 0
        # A variable of the same name may take the function's place later.
        value = loader.names.get(loader.root)
        if callable(value):
            loader.found = value
        if error and kind is not LeftOut and loader.say:
            where = {"type": "error", "place": self.place, "line": line_of(error)}
            cause = {"missing": missing_module(error), "followsOwnCall": loader.has_left_out_call}
            loader.say({**where, **cause, "error": show(error)})
        return True


class OwnCall:
    """Stands around the file's own call of the function, so that what follows it still runs."""

    def __init__(self, loader: Loader) -> None:
        self.loader = loader

    def __enter__(self) -> None:
        self.loader.own_calls += 1

    def __exit__(self, kind: object, *_: object) -> bool:
        return kind is LeftOut and self.loader.own_calls <= MOST_OWN_CALLS


class Loader:
    """Also what the edited file calls as `_stardart_`."""

    def __init__(self, path: str, plan: Mapping[str, Any], watch: Watch | None) -> None:
        self.path = path
        self.name: str = plan["name"]
        self.owner: str | None = plan["owner"]
        self.callee: str = plan["callee"]
        self.module_name = "__main__" if plan["isMain"] else IMPORTED
        self.root = self.owner or self.name
        self.names: dict[str, object] = {}
        self.found: Solve | None = None
        self.say: Say | None = None
        self.watch = watch
        self.is_loading = True
        self.has_left_out_call = self.is_noting = False
        self.place = self.own_calls = self.notes = self.turns = 0
        # Last, so that a neighbour named like a standard module does not replace it.
        self.search_path = [*sys.path, os.path.dirname(path)]
        self.other_modules = {*sys.modules, self.module_name}
        setattr(builtins, HOOKS, self)

    def compile(self, text: str) -> CodeType:
        # The collector would go through a large tree again and again as it grows.
        gc.disable()
        try:
            tree = ast.parse(text, FILE_NAME)
            self.hold_function(tree.body, None)
            tree.body = list(self.guarded(tree.body))
            return compile(tree, FILE_NAME, "exec", dont_inherit=True)
        finally:
            gc.enable()

    def load(self, code: CodeType, say: Say | None = None) -> Solve | None:
        self.forget_own_modules()
        forget_handlers()
        sys.path[:] = self.search_path
        module = sys.modules[self.module_name] = ModuleType(self.module_name)
        module.__file__ = self.path
        self.names, self.found, self.say, self.is_loading = vars(module), None, say, True
        exec(code, self.names)
        self.say, self.is_loading, self.place = None, False, 0
        if self.owner is None or self.found is None:
            return self.found
        method: Solve = eval(f"lambda game: {self.callee}(game)", {self.owner: self.found})
        return method

    def forget_own_modules(self) -> None:
        """The user's own modules can hold state too."""
        if len(sys.modules) == len(self.other_modules):
            return
        for name in set(sys.modules) - self.other_modules:
            file = getattr(sys.modules[name], "__file__", None) or sys.base_prefix
            if "site-packages" in file or file.startswith((sys.base_prefix, sys.prefix)):
                self.other_modules.add(name)
            else:
                del sys.modules[name]

    def guarded(self, statements: list[ast.stmt]) -> Iterator[ast.stmt]:
        for statement in statements:
            is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if is_text or getattr(statement, "module", None) == "__future__":
                yield statement
                continue
            if isinstance(statement, ast.If):
                self.guard_branches(statement)
            place = statement.lineno * 10_000 + min(statement.col_offset, 9999)
            if isinstance(statement, ast.Import):
                # In `import missing, math`, the second is still wanted.
                for name in statement.names:
                    yield within_guard(ast.copy_location(ast.Import([name]), statement), place)
            else:
                yield within_guard(statement, place)

    def guard_branches(self, branch: ast.If) -> None:
        branch.body = list(self.guarded(branch.body))
        # A guard around each `elif` would nest them deeper than Python allows.
        if len(branch.orelse) == 1 and isinstance(branch.orelse[0], ast.If):
            self.guard_branches(branch.orelse[0])
        else:
            branch.orelse = list(self.guarded(branch.orelse))

    def hold_function(self, statements: list[ast.stmt], owner: str | None) -> None:
        """Keeps the function from running during a load, and lets its callers go on."""
        for index, node in enumerate(statements):
            is_named = getattr(node, "name", None) == self.name and owner == self.owner
            if is_named and isinstance(node, ast.FunctionDef):
                node.body.insert(0, ours(f"if {HOOKS}.is_loading: {HOOKS}.enter()", node))
            elif isinstance(node, ast.Assign) and is_name(node.targets[0], self.name):
                hold = ours(f"{HOOKS}.hold()", node).value
                hold.args, node.value = [node.value], hold
            elif hasattr(node, "body"):
                inside = node.name if isinstance(node, ast.ClassDef) else owner
                for block in [node, *getattr(node, "handlers", [])]:
                    for part in ("body", "orelse", "finalbody"):
                        self.hold_function(getattr(block, part, []), inside)
            elif any(isinstance(part, ast.Call) and self.is_own(part) for part in ast.walk(node)):
                statements[index] = within_guard(node, 0)

    def is_own(self, call: ast.Call) -> bool:
        return is_name(call.func, self.name) or getattr(call.func, "attr", None) == self.name

    def guard(self, place: int) -> Guard | OwnCall:
        return Guard(self, place) if place else OwnCall(self)

    def enter(self) -> None:
        if self.is_loading:
            self.has_left_out_call = True
            raise LeftOut

    def hold(self, value: object) -> object:
        if self.owner or not callable(value):
            return value

        def held(*arguments: object, **named: object) -> object:
            self.enter()
            return value(*arguments, **named)

        vars(held).update(getattr(value, "__dict__", {}))
        return held

    def note(self, probe: int, value: object, *reads: Callable[[], object]) -> object:
        """Reports a value and some variables, and gives the value back."""
        if self.watch and not self.is_loading and not self.is_noting and self.notes < MOST_NOTES:
            # Reading a field may run a `__getattr__` of the user's, which has notes of its own.
            self.is_noting = True
            texts = "\x1d".join(noted(read)[:MOST_VALUE] for read in (lambda: value, *reads))
            self.is_noting = False
            self.watch(f"\x1e{self.notes} {probe}\x1d{texts}\x1f".encode(errors="replace"))
            self.notes += 1
        return value

    def caught(self) -> object:
        return sys.exc_info()[1]

    def turn(self) -> None:
        self.turns += 1
        if self.turns > MOST_TURNS and not self.is_loading:
            raise LeftOut


def forget_handlers() -> None:
    """Each load would add its handlers to those of the last, and make every game slower."""
    logging: Any = sys.modules.get("logging")
    for logger in [logging.root, *logging.root.manager.loggerDict.values()] if logging else []:
        for handler in list(getattr(logger, "handlers", [])):
            logger.removeHandler(handler)
            handler.close()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._clear()


def is_name(node: ast.expr, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def ours(code: str, at: ast.stmt) -> Any:
    """A statement of our own, on the line of one of the user's."""
    statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, at)
    return statement


def within_guard(statement: ast.stmt, place: int) -> ast.stmt:
    guard: ast.With = ours(f"with {HOOKS}.guard({place}): pass", statement)
    guard.body = [statement]
    return guard
