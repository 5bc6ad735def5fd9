"""The harness for Python. runner.h has the protocol.

A game's top level opens a window and runs its loop, so the file is not run as a whole. Only the
imports, definitions and assignments that the function needs are.
"""

from __future__ import annotations

import ast
import contextlib
import dis
import json
import os
import re
import sys
from types import CodeType
from typing import Any, Iterator

ALL_WHOLE = 255  # LIMIT_WHOLE, of reading.h

copy, file_name, *job = sys.argv[1:]
top: dict[str, Any] = {"__name__": "game", "__file__": file_name}
failures: dict[str, str] = {}


def outline_of(statements: list[ast.stmt], in_class: bool) -> Iterator[str]:
    """Every function, as `name(parameters) { body }`."""
    for node in {getattr(node, "name", node): node for node in statements}.values():  # the last of a name counts
        if isinstance(node, ast.ClassDef):
            yield f"class {node.name} {{ {' '.join(outline_of(node.body, True))} }}"
        elif isinstance(node, (ast.If, ast.Try)):
            yield from outline_of(node.body, in_class)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and "." not in ast.unparse(node.targets[0]):
            parts = (node.targets[0], node.value.args, node.value.body)
            yield "{}({}) {{ return {} }}".format(*map(ast.unparse, parts))
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("__"):
            names = [parameter.arg for parameter in node.args.posonlyargs + node.args.args]
            required = len(names) - len(node.args.defaults)
            names = [name + "=0" * (i >= required) for i, name in enumerate(names)]
            is_bound = in_class and names and "staticmethod" not in map(ast.unparse, node.decorator_list)
            own = names.pop(0) if is_bound else "self"
            body = ast.unparse(node.body[ast.get_docstring(node) is not None :]).replace("\n", ";\n")
            yield "{}({}) {{ {} }}\n".format(node.name, ", ".join(names), re.sub(rf"\b{own}\b", "this", body))


def names_in(code: CodeType, operations: tuple[str, ...], nested: bool) -> set[str]:
    names = {each.argval for each in dis.get_instructions(code) if each.opname in operations}
    inner = [each for each in code.co_consts if nested and isinstance(each, CodeType)]
    return names.union(*(names_in(each, operations, nested) for each in inner))


def describe(error: BaseException) -> str:
    line, trace = 0, error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == file_name else line
        trace = trace.tb_next
    return f"{line} {type(error).__name__}: {error}".splitlines()[0][:300]


def declarations_of(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements that may give a name its value. `import a, b` counts as two."""
    for node in statements:
        if isinstance(node, ast.If) and "__name__" in ast.dump(node.test):
            yield from declarations_of(node.body)
        elif isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        elif not isinstance(node, (ast.While, ast.For, ast.With, ast.Expr)):
            yield node


def compiled(node: ast.stmt) -> CodeType:
    return compile(ast.Module([node], []), file_name, "exec")


def why_missing(error: BaseException) -> str | None:
    return failures.get(str(error).partition("'")[2].partition("'")[0]) if isinstance(error, NameError) else None


def run_needs(statements: list[ast.stmt], name: str) -> None:
    """Runs what a name needs, and what that needs, in the file's order."""
    nodes = list(declarations_of(statements))
    codes = [compiled(node) for node in nodes]
    binders: dict[str, list[int]] = {}
    for i, code in enumerate(codes):
        is_star = ("*",) in code.co_consts  # from math import *, which may bind any name
        changed = {re.split(r"\W", ast.unparse(t))[0] for t in getattr(nodes[i], "targets", [])}  # SETTINGS["g"] = 9
        for bound in {"*"} if is_star else names_in(code, ("STORE_NAME", "STORE_GLOBAL"), False) | changed:
            binders.setdefault(bound, []).append(i)
    needed, chosen = [name, "*"], set[int]()
    while needed:
        for i in set(binders.pop(needed.pop(), [])) - chosen:
            chosen.add(i)
            needed += names_in(codes[i], ("LOAD_NAME", "LOAD_GLOBAL"), True)
    for i in sorted(chosen):
        try:
            exec(codes[i], top)
        except BaseException as error:
            failures.update(dict.fromkeys(codes[i].co_names, why_missing(error) or describe(error)))
            node = nodes[i]
            if isinstance(node, ast.ClassDef):  # its base may be in a missing package
                node.bases = []
                with contextlib.suppress(Exception):
                    exec(compiled(node), top)


def unset_by(tree: ast.Module, owner: str) -> set[str]:
    """If a class sets its own place and size, its object has no other spelling of those, and its properties are used."""
    nodes = [n for node in tree.body if getattr(node, "name", "") == owner for n in ast.walk(node)]
    sets = {n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    is_shape = "x" in sets and sets & {"w", "width", "r", "radius"}
    return set("left top right bottom w width h height r radius".split()) - sets if is_shape else set()


def shape_class(owner: type, unset: set[str]) -> type:
    """A shape's members can be read as a.x or as a["x"]. For a method it has the other methods too."""
    owned = set(dir(owner)) - unset

    class Shape(owner):  # type: ignore[misc]
        def __init__(self, members: dict[str, Any]) -> None:
            for name in owned & members.keys():
                if callable(getattr(owner, name)):  # a method, such as mass(), stays
                    del members[name]
                else:  # a slot or a property is hidden
                    setattr(Shape, name, None)
            object.__getattribute__(self, "__dict__").update(members)

        def __getitem__(self, name: str) -> Any:
            return vars(self)[name]

        def __setitem__(self, name: str, value: Any) -> None:
            vars(self)[name] = value

        def __contains__(self, name: str) -> bool:
            return name in vars(self)

        def get(self, name: str, default: Any = None) -> Any:
            return vars(self).get(name, default)

    return Shape


def is_whole(tree: ast.Module, name: str) -> bool:
    """Whether its first shape is annotated as int, pygame's Rect or a class of int, and nothing as float."""
    nodes = {getattr(node, "name", ""): node for node in ast.walk(tree)}
    parameters = nodes[name].args.args if isinstance(nodes.get(name), ast.FunctionDef) else []
    types = [ast.unparse(p.annotation).strip("'") if p.annotation else "" for p in parameters if p.arg != "self"]
    if types and types[0] and types[0] in nodes:
        types[:1] = [ast.unparse(n.annotation) for n in ast.walk(nodes[types[0]]) if getattr(n, "annotation", 0)]
    return types[:1] in (["int"], ["pygame.Rect"]) and "float" not in types


def answer(got: Any, values: list[Any], result: list[str]) -> str:
    if result == ["truth"]:
        return "1" if got else "0"
    balls = [value for value in values if hasattr(value, result[0])]
    numbers = [got] if result == ["number"] else [ball[name] for ball in balls for name in result]
    return " ".join("none" if n is None else repr(float(n)) if hasattr(n, "__float__") else "nan" for n in numbers)


def serve(tree: ast.Module, function: str, result: list[str]) -> None:
    first, _, method = function.partition(".")
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    sys.path[0] = os.path.dirname(os.path.abspath(file_name))
    run_needs(tree.body, first)
    unset = unset_by(tree, first) if method else set()
    decode = json.JSONDecoder(object_hook=shape_class(top.get(first, object) if method else object, unset)).decode
    os.write(3, b"ready %d\n" % (ALL_WHOLE * is_whole(tree, method or first)))
    for line in open(3):
        try:
            values = decode(line)
            for name in unset:
                vars(values[0]).pop(name, None)
            chosen = eval(first, top) if first not in top else top[first]
            got = getattr(values[0], method)(*values[1:]) if method else chosen(*values)
            reply = answer(got, values, result)
        except BaseException as error:
            reply = f"needs {why_missing(error)}" if why_missing(error) else f"error {describe(error)}"
        os.write(3, reply.encode(errors="replace") + b"\n")


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[attr-defined]
    with open(copy, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source, copy)
        compile(tree, copy, "exec")
    except SyntaxError as error:
        print(f"{file_name}:{error.lineno}: error: {type(error).__name__}: {error.msg}")
        print(f" {(error.text or '').rstrip()}\n {'^':>{max(error.offset or 1, 1)}}")
        sys.exit(65)
    if job:
        serve(tree, job[0], job[1:])
    else:
        with open(copy + ".outline", "w", encoding="utf-8") as file:
            file.write("\n".join(outline_of(tree.body, False)))


main()
