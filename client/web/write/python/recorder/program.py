"""A student's whole program: its top level, and the functions that it defines."""

import ast
import inspect
import textwrap
import traceback
from contextlib import suppress

from .function import Function
from .run import FILE, Run, move


class TopLevelRun(Run):
    """Notes the functions that are defined inside others, and those that work on objects of the program's own."""

    def on_event(self, frame, event, argument):
        if event == "return" and frame.f_code.co_flags & inspect.CO_NEWLOCALS:
            values = dict(frame.f_locals)
            self.program.inner_functions |= {name: each for name, each in values.items() if inspect.isfunction(each)}
            given = [values.get(name) for name in frame.f_code.co_varnames[: frame.f_code.co_argcount]]
            if self.error is None and sum(not isinstance(each, (str, int)) for each in given) >= 3:
                self.program.given_objects.add(frame.f_code)
        return super().on_event(frame, event, argument)


class Program:
    def __init__(self, source):
        self.tree = ast.parse(textwrap.dedent(source), FILE)
        for node in ast.walk(self.tree):
            # A bare `except` would catch the exception that stops an endless loop.
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        self.statements = [compile(ast.Module([node], []), FILE, "exec") for node in self.tree.body]
        self.names = {"__name__": "__main__", "move": move}
        self.placings = dict(placings_in(self.tree))
        self.inner_functions = {}
        self.given_objects = set()

    def run_top_level(self):
        """Returns what went wrong, unless that was in trying the function out, which the real runs will show better."""
        is_trial = False
        for statement in self.statements:
            run = TopLevelRun(self).watch(lambda: exec(statement, self.names))
            is_trial |= run.inputs > 0 or run.has_called
            if not run.has_returned() and not is_trial:
                return run.ending
        # A menu may never have come to the line that starts a counter.
        for name, value in starting_values(self.tree):
            self.names.setdefault(name, value)
        return None

    def tables_of(self, kind):
        """Each list or dictionary that has one of this kind for each rod, with its keys."""
        for table in list(self.names.values()):
            if isinstance(table, (list, dict) if kind is list else (list, dict, tuple)) and len(table) == 3:
                keys = tuple(table) if isinstance(table, dict) else (0, 1, 2)
                if all(isinstance(table[key], kind) for key in keys):
                    yield table, keys

    def functions(self):
        found = [*self.names.items(), *self.inner_functions.items()]
        for owner in [value for _, value in found if inspect.isclass(value) and value.__module__ == "__main__"]:
            made = [value for _, value in found if isinstance(value, owner)]
            Run(self).watch(lambda: found.extend(inspect.getmembers(made[0] if made else owner(), inspect.isroutine)))
        functions = {}
        for name, value in found:
            if function := Function.of(self, name, value):
                functions.setdefault(function.code, function)
        recursive = [each for each in functions.values() if each.name in each.code.co_names + each.code.co_freevars]
        return recursive or list(functions.values())

    def loop_around(self, frame):
        """The line of the innermost loop that is running, and of a `while` if there is one."""
        lines = [each.f_lineno for each, _ in traceback.walk_stack(frame) if each.f_code.co_filename == FILE]
        for kind in (ast.While, ast.For):
            loops = [node for node in ast.walk(self.tree) if isinstance(node, kind)]
            for line in lines:
                if starts := [loop.lineno for loop in loops if loop.lineno <= line <= loop.end_lineno]:
                    return max(starts)
        return frame.f_lineno


def placings_in(tree):
    """Each line that keeps a value under a name, with the first later line that joins that name to something."""
    joined = [
        (part.lineno, part.id)
        for node in ast.walk(tree)
        if isinstance(node, (ast.BinOp, ast.Starred))
        for part in ast.iter_child_nodes(node)
        if isinstance(part, ast.Name)
    ]
    for node, name in assignments_in(tree):
        if lines := [line for line, used in joined if used == name and line > node.lineno]:
            yield str(node.lineno), str(min(lines))


def starting_values(tree):
    """The constants that are assigned to global names, on any path."""
    for scope in tree.body:
        declared = {name for node in ast.walk(scope) if isinstance(node, ast.Global) for name in node.names}
        for node, name in assignments_in(scope):
            if name in declared or not isinstance(scope, (ast.FunctionDef, ast.ClassDef)):
                with suppress(ValueError, TypeError):
                    yield name, ast.literal_eval(node.value)


def assignments_in(tree):
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Assign)]
    return [(node, target.id) for node in nodes for target in node.targets if isinstance(target, ast.Name)]
