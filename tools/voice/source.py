"""Reads the calls in a module's source, with what can be told of their arguments without running them."""

import ast
import importlib
import inspect
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from types import ModuleType


@dataclass(frozen=True)
class Inner:
    """A function within a function, which does not exist until that is run."""

    parameters: list[str]
    returns: object


@dataclass(frozen=True)
class Scope:
    module: ModuleType
    owner: type | None = None
    variables: dict[str, list[ast.AST]] = field(default_factory=dict)  # all that each is set to

    def values(self, node: ast.AST) -> list[object]:
        """All that an expression can be, as far as it is made of literals and constants."""
        match node:
            case ast.Constant(value):
                return [value]
            case ast.IfExp(_, one, other):
                return self.values(one) + self.values(other)
            case ast.BoolOp(_, choices):
                return [value for choice in choices for value in self.values(choice)]
            case ast.Tuple(items) | ast.List(items):
                return list(product(*(self.values(item) or [None] for item in items)))
            case ast.JoinedStr(parts):
                return ["".join(map(str, pieces)) for pieces in product(*map(self.values, parts))]
            case ast.FormattedValue(value, format_spec=None):
                return [each for each in self.values(value) if isinstance(each, str | int)]
            case ast.Attribute(ast.Call(ast.Name("super")), "__init__") if self.owner:
                return [self.owner.__base__]
            case ast.Attribute(holder, name):
                return [getattr(each, name) for each in self.values(holder) if hasattr(each, name)]
            case ast.Subscript(table, index):
                keys = self.values(index)
                return [entry for each in self.values(table) for entry in _entries(each, keys)]
            case ast.Name("self"):
                return [self.owner]
            case ast.Name(name) if name in vars(self.module):
                return [vars(self.module)[name]]
            case ast.Name(name) if name in self.variables:
                others = {key: nodes for key, nodes in self.variables.items() if key != name}
                inner = replace(self, variables=others)  # a variable may be made from itself
                return [value for each in self.variables[name] for value in inner.values(each)]
            case ast.FunctionDef(args=arguments, returns=returns):
                names = [each.arg for each in arguments.args]
                return [Inner(names, kind) for kind in (self.values(returns) if returns else ())]
        return []


@dataclass(frozen=True)
class Call:
    callee: object  # None where it cannot be told
    node: ast.Call
    scope: Scope

    @property
    def makes(self) -> object:
        """The class that is called, or that the function is declared to return."""
        if isinstance(self.callee, Inner):
            return self.callee.returns
        return self.callee.__annotations__.get("return") if inspect.isfunction(self.callee) else self.callee

    @property
    def arguments(self) -> dict[str, ast.expr]:
        """By the name of each parameter."""
        function = self.callee if isinstance(self.callee, Inner) else inspect.signature(self.callee)
        in_order = zip((name for name in function.parameters if name != "self"), self.node.args, strict=False)
        return dict(in_order) | {each.arg: each.value for each in self.node.keywords if each.arg}


def calls_in(module: ModuleType) -> Iterator[Call]:
    return _calls(ast.parse(inspect.getsource(module)), Scope(module))


def _calls(node: ast.AST, scope: Scope) -> Iterator[Call]:
    if isinstance(node, ast.ClassDef):
        scope = replace(scope, owner=vars(scope.module).get(node.name))
    elif isinstance(node, ast.FunctionDef):
        scope = replace(scope, variables=scope.variables | _variables(node))
    elif isinstance(node, ast.Call):
        call = node
        if scope.values(node.func) == [partial]:
            call = ast.Call(node.args[0], node.args[1:], node.keywords)
        yield from (Call(callee, call, scope) for callee in scope.values(call.func) or [None])
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, scope)


def _variables(function: ast.FunctionDef) -> dict[str, list[ast.AST]]:
    variables: dict[str, list[ast.AST]] = {}
    for node in ast.walk(function):
        match node:
            case ast.FunctionDef(name):
                variables.setdefault(name, []).append(node)
            case ast.ImportFrom(module, names) if module.startswith("game."):
                source = ast.Constant(importlib.import_module(module))
                variables |= {each.asname or each.name: [ast.Attribute(source, each.name)] for each in names}
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), value=value):
                variables.setdefault(name, []).append(value)
            case ast.Assign([ast.Tuple(targets)], value):
                for index, target in enumerate(targets):
                    part = ast.Subscript(value, ast.Constant(index))
                    variables.setdefault(ast.unparse(target), []).append(part)
    return variables


def _entries(table: object, keys: list[object]) -> list[object]:
    """With no key that can be told, it may be any of them."""
    if not isinstance(table, dict | tuple | list):
        return []
    entries = table if isinstance(table, dict) else dict(enumerate(table))
    return [entry for key, entry in entries.items() if key in keys] or list(entries.values())
