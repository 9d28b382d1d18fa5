"""Rewrites a solver's syntax trees for counting, so that no figure depends on line breaks."""

from __future__ import annotations

import ast
import functools
import itertools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

Rewrite = Callable[[ast.Module, str], None]

# The solver's own files lie in the folder that the host starts in.
OWN_FOLDER = os.path.join(os.getcwd(), "")
PROBE = "__tiltyard_probe__"
STEPS = "__tiltyard_steps__"

# A statement that shares its line gets a number past the file's end, which this maps to the line.
SHARED_LINES: dict[tuple[str, int | None], int] = {}
IMPORTED_FILES: set[str] = set()
IN_FORCE: list[Rewrite] = []


def number_statements(tree: ast.Module, path: str) -> None:
    """Gives each statement one line number of its own, since Python reports each change of line."""
    last_line = max((each.end_lineno or 0 for each in tree.body), default=0)
    spare_numbers = itertools.count(last_line + 1)
    taken: set[int] = set()

    def visit(node: ast.AST, number: int) -> None:
        # A case of a match statement has no line but its pattern's.
        is_case = type(node).__name__ == "match_case"
        if is_case or isinstance(node, (ast.stmt, ast.ExceptHandler)):
            line = (vars(node)["pattern"] if is_case else node).lineno
            number = next(spare_numbers) if line in taken else line
            taken.add(line)
            if number != line:
                SHARED_LINES[path, number] = line
        if hasattr(node, "lineno"):
            vars(node).update(lineno=number, end_lineno=number, col_offset=0, end_col_offset=0)
        for child in ast.iter_child_nodes(node):
            visit(child, number)

    visit(tree, 0)


def source_line(path: str, number: int | None) -> int:
    return SHARED_LINES.get((path, number), number or 0)


def add_probes(tree: ast.Module, path: str) -> None:
    """Calls PROBE before each statement, each turn of a comprehension and each lambda's body."""

    def probe() -> ast.expr:
        return ast.Call(ast.Name(PROBE, ast.Load()), [], [])

    def probed(block: list[ast.stmt]) -> Iterator[ast.stmt]:
        for statement in block:
            # A docstring must stay first.
            if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)):
                yield ast.Expr(probe())
            yield statement

    for node in [each for statement in tree.body for each in ast.walk(statement)]:
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, probe())
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [probe(), node.body])
        else:
            for field, block in ast.iter_fields(node):
                if block and isinstance(block, list) and isinstance(block[0], ast.stmt):
                    setattr(node, field, list(probed(block)))
    ast.fix_missing_locations(tree)


class BuiltInWatcher(ast.NodeTransformer):
    """Passes each value through STEPS on which a built-in may work for more than a step."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.line = 0

    def through(self, method: str, value: ast.expr) -> ast.expr:
        place = ast.Tuple([ast.Constant(self.path), ast.Constant(self.line)], ast.Load())
        function = ast.Attribute(ast.Name(STEPS, ast.Load()), method, ast.Load())
        return ast.copy_location(ast.Call(function, [place, value], []), value)

    def visit(self, node: ast.AST) -> ast.AST:
        # A pattern of a match statement may hold an operator, but no call.
        if type(node).__name__ == "MatchValue":
            return node
        if isinstance(node, ast.stmt):
            enclosing, self.line = self.line, node.lineno
            self.generic_visit(node)
            if isinstance(node, ast.AugAssign):
                node.value = self.through("made", node.value)
            self.line = enclosing
            return node
        self.generic_visit(node)
        if isinstance(node, ast.Call):
            node.func = self.through("function", node.func)
        elif isinstance(node, ast.Starred) and isinstance(node.ctx, ast.Load):
            node.value = self.through("made", node.value)
        elif isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = self.through("sequence", node.comparators[-1])
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del):
            node.value = self.through("sequence", node.value)
        elif isinstance(node, ast.BinOp) or (
            isinstance(node, ast.Subscript)
            and isinstance(node.ctx, ast.Load)
            and isinstance(node.slice, ast.Slice)
        ):
            return self.through("made", node)
        return node


def watch_built_ins(tree: ast.Module, path: str) -> None:
    ast.fix_missing_locations(BuiltInWatcher(path).visit(tree))


def apply(tree: ast.Module, path: str) -> None:
    for rewrite in IN_FORCE:
        rewrite(tree, path)


@functools.cache
def code_of(path: str, rewrite: Rewrite) -> CodeType:
    tree = ast.parse(Path(path).read_bytes(), path)
    rewrite(tree, path)
    IMPORTED_FILES.add(path)
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code


@contextmanager
def in_force(rewrite: Rewrite) -> Iterator[None]:
    """Rewrites the solver's file, and those of its own that it imports, when they are loaded."""
    usual = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        is_own = loader.path.startswith(OWN_FOLDER)
        return code_of(loader.path, rewrite) if is_own else usual(loader, name)

    # An import inside the measured call must not be charged for the rewriting.
    for path in list(IMPORTED_FILES):
        code_of(path, rewrite)
    setattr(SourceFileLoader, "get_code", get_code)
    IN_FORCE.append(rewrite)
    try:
        yield
    finally:
        IN_FORCE.pop()
        setattr(SourceFileLoader, "get_code", usual)
