"""Loads a Python solution as it was written, and finds its function."""

from __future__ import annotations

import __future__
import ast
import builtins
import importlib
import inspect
import io
import os
import re
import sys
import tokenize
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NamedTuple

import tiltyard_rewriting as rewriting

# Since Python 3.14 an annotation is evaluated when it is read, and it may name what does not exist.
UNEVALUATED: dict[str, Any] = {}
if sys.version_info >= (3, 14):
    import annotationlib

    UNEVALUATED["annotation_format"] = annotationlib.Format.STRING

# The modules that only the host has loaded. Python's own start-up ends with the module "site".
HOST_MODULES: dict[str, ModuleType] = {}

# Practice sites import these for a solution, so code that was written there relies on them.
PRELUDE = ["math", "bisect", "functools", "heapq", "itertools", "typing", "collections"]
EVENT_WORDS = re.compile("event|tilt|change|command|timeline|schedule", re.IGNORECASE)


class NoSolverError(Exception):
    """The file is no solver."""


class Found(NamedTuple):
    """A function, and the class whose object it takes first if it is a method."""

    name: str
    function: Callable[..., Any]
    owner: type | None

    def parameters(self) -> list[str]:
        given = inspect.signature(self.function, **UNEVALUATED).parameters.values()
        needed = [each.name for each in given if each.default is each.empty]
        return needed[1:] if self.owner else needed

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.parameters())})"


class NoInput(io.RawIOBase):
    """Standard input has nothing for a solution, and notes that the solution asked."""

    was_read = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        NoInput.was_read = True
        raise EOFError("there is no input; the function gets the problem as its arguments")


def prepare() -> None:
    """Gives every module of the solution the names that it would have on a practice site."""
    names: dict[str, Any] = {"sys": sys}
    for name in PRELUDE:
        module = names[name] = importlib.import_module(name)
        for member in getattr(module, "__all__", dir(module)):
            if not member.startswith("_") and not hasattr(builtins, member):
                names[member] = getattr(module, member)
    vars(builtins).update(names)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    loaded = list(sys.modules)
    HOST_MODULES.update((name, sys.modules[name]) for name in loaded[loaded.index("site") + 1:])


def uncover_own_modules(path: str) -> None:
    """A queue.py beside the solution goes before the standard one, which the host keeps using."""
    for name, module in HOST_MODULES.items():
        own = os.path.join(os.path.dirname(path), name.partition(".")[0])
        files = {own + ".py", os.path.join(own, "__init__.py")} - {path}
        is_replaceable = name not in sys.builtin_module_names and sys.modules.get(name) is module
        if is_replaceable and any(map(os.path.isfile, files)):
            del sys.modules[name]


@contextmanager
def standard_modules() -> Iterator[None]:
    """Some standard functions import only when they are called, and must not get an own module."""
    current = {name: sys.modules.get(name) for name in HOST_MODULES}
    sys.modules.update(HOST_MODULES)
    try:
        yield
    finally:
        for name, module in current.items():
            if module:
                sys.modules[name] = module
            else:
                del sys.modules[name]


def statements_of(tree: ast.Module) -> Iterator[ast.stmt]:
    """Each module of an import gets a statement of its own, so that it can fail alone."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([one]), statement) for one in statement.names)
        else:
            yield statement


def is_unused_import(statement: ast.stmt, tree: ast.Module) -> bool:
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        return False
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | {"*"}
    return used.isdisjoint(each.asname or each.name.partition(".")[0] for each in statement.names)


def run(path: str, passed_over: list[BaseException]) -> ModuleType:
    """Runs a file past an unused import that fails, and past a statement that exits or needs input.

    It adds the errors of those imports and exits to the list.
    """
    os.chdir(os.path.dirname(path))
    sys.argv = [os.path.basename(path)]
    if os.path.dirname(path) not in sys.path:
        sys.path.insert(0, os.path.dirname(path))
    uncover_own_modules(path)
    # Under any name but "__main__", the file's own main block does not run.
    name = os.path.splitext(sys.argv[0])[0] if os.path.exists("solution.py") else "solution"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    with tokenize.open(path) as source:
        tree = ast.parse(source.read(), path)
    whole = compile(tree, path, "exec", dont_inherit=True)
    future = whole.co_flags & __future__.annotations.compiler_flag
    rewriting.apply(tree, path)
    NoInput.was_read = False
    has_exited = False
    for statement in statements_of(tree):
        # What follows an exit never ran for its author, so it must not replace a definition.
        if has_exited and getattr(statement, "name", None) in vars(module):
            continue
        code = compile(ast.Module([statement], []), path, "exec", future, dont_inherit=True)
        try:
            exec(code, vars(module))
        except (Exception, SystemExit) as error:
            # A notebook, too, goes on after a cell that fails.
            if NoInput.was_read or path.endswith(".ipynb"):
                continue
            has_exited |= isinstance(error, SystemExit)
            if not has_exited and not is_unused_import(statement, tree):
                raise
            passed_over.append(error)
    return module


def functions_in(module: ModuleType) -> list[Found]:
    found = []
    for name, value in vars(module).items():
        if not isinstance(value, type):
            found.append(Found(name, value, None))
        elif value.__module__ == module.__name__ or name == "Solution":
            # Reading a class's __annotations__ would evaluate them.
            for member in (each for each in dir(value) if not each.startswith("__")):
                method = inspect.getattr_static(value, member)
                owner = None if isinstance(method, (staticmethod, classmethod)) else value
                function: Any = getattr(value, member, None)
                found.append(Found(member, function, owner))
    return [each for each in found if callable(each.function) and not each.name.startswith("__")]


def find(path: str, signature: str) -> Found:
    """Takes the function of the signature's name, or else the only one of tilt's shape."""
    passed_over: list[BaseException] = []
    module = run(path, passed_over)
    functions = functions_in(module)
    wanted = signature.partition("(")[0].replace("_", "").lower()
    named = [each for each in functions if each.name.replace("_", "").lower() == wanted]
    if named:
        return min(named, key=lambda each: each.owner is not None)
    own = [
        each
        for each in functions
        if inspect.isfunction(inspect.unwrap(each.function))
        and each.function.__module__ == module.__name__
    ]
    fitting = [each for each in own if len(each.parameters()) == 4 and wanted == "ballposition"]
    called = {
        name
        for each in own
        for name in inspect.unwrap(each.function).__code__.co_names
        if name != each.name
    }
    fitting = [each for each in fitting if EVENT_WORDS.search(each.parameters()[2])] or fitting
    fitting = [each for each in fitting if each.name not in called] or fitting
    if len(fitting) == 1:
        return fitting[0]
    if passed_over and not fitting:
        raise passed_over[0]
    cause = "several functions fit" if fitting else "no function fits"
    listed = "".join(f"\n  {each}" for each in (fitting or own)[:8])
    has = f"\nIt has:{listed}" if listed else ""
    raise NoSolverError(f"{cause}{has}\nThis signature works:\n  def {signature}")
