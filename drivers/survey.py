"""Describes solution.txt, without running it, in survey.json."""

from __future__ import annotations

import ast
import dis
import json
import sys
from types import CodeType
from typing import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


def describe(node: ast.stmt) -> dict[str, object]:
    code = compile(ast.Module([node], []), "solution", "exec", dont_inherit=True)

    def names(found: Iterator[dis.Instruction], *operations: str) -> list[str]:
        return sorted({one.argval for one in found if one.opname in operations})

    kind = "action"
    if isinstance(node, ast.ImportFrom) and node.module == "__future__":
        kind = "directive"
    elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        kind = "ambient"
    elif isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)):
        kind = "definition"
    declares = names(dis.get_instructions(code), "STORE_NAME", "STORE_GLOBAL")
    if isinstance(node, ast.Assign):
        # As in `solution.cache = {}`.
        holders = [target.value for target in node.targets if isinstance(target, ast.Attribute)]
        declares += [holder.id for holder in holders if isinstance(holder, ast.Name)]
    return {
        "kind": kind,
        "declares": declares,
        "uses": names(instructions(code), "LOAD_NAME", "LOAD_GLOBAL", "STORE_GLOBAL"),
        "writes": names(instructions(code), "STORE_GLOBAL"),
    }


def fits(node: ast.AST, is_method: bool) -> bool:
    if not isinstance(node, (ast.FunctionDef, ast.Lambda)):
        return False
    count = len(node.args.posonlyargs) + len(node.args.args)
    if is_method and not any("staticmethod" in ast.dump(one) for one in node.decorator_list):
        count -= 1
    returns = any(isinstance(inner, ast.Return) and inner.value for inner in ast.walk(node))
    takes_one = count - len(node.args.defaults) <= 1 <= count
    return takes_one and (returns or isinstance(node, ast.Lambda))


def routines(node: ast.stmt, statement: dict[str, object]) -> Iterator[dict[str, object]]:
    def routine(name: str, owner: str | None, value: ast.AST) -> dict[str, object]:
        members = [inner.attr for inner in ast.walk(value) if isinstance(inner, ast.Attribute)]
        return {
            "name": name,
            "owner": owner,
            "line": value.lineno,
            "fits": fits(value, owner is not None),
            "uses": statement["uses"] + members,
        }

    for name in statement["declares"]:
        yield routine(name, None, node.value if isinstance(node, ast.Assign) else node)
    if isinstance(node, ast.ClassDef):
        for member in node.body:
            if isinstance(member, FUNCTIONS) and not member.name.startswith("__"):
                yield routine(member.name, node.name, member)


def survey(source: str) -> dict[str, object]:
    try:
        tree = ast.parse(source, "<solution>")
        # Some errors, such as a return outside a function, show only now.
        compile(tree, "<solution>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        output = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return {"error": {"output": output, "line": getattr(error, "lineno", None)}}
    statements = [describe(node) for node in tree.body]
    found = [one for pair in zip(tree.body, statements) for one in routines(*pair)]
    return {"error": None, "statements": statements, "routines": found}


with open("solution.txt", encoding="utf-8") as file:
    result = survey(file.read())
with open("survey.json", "w", encoding="utf-8") as file:
    json.dump({"executable": sys.executable, **result}, file)
