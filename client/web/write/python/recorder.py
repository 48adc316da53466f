"""Runs a student's function and records its calls, moves and returns. The page does the judging."""

import ast
import inspect
import io
import json
import re
import sys
import time
import traceback

FILE = "<your code>"
MOST_STEPS = 100_000
MOST_SECONDS = 2
DEEPEST = 40
# Enough of an endless run to show what it does.
MOST_SHOWN = 2000
MOST_INPUTS = 20
NOT_A_ROD = -2

LETTERS = ("A", "B", "C")
# For code that prints its rods with %d. No disk or count of moves is as large.
NUMBERS = (7001, 7002, 7003)
WORD = re.compile(r"[^\W\d_]+|[0-9]+")
RODS = re.compile(r"[ABC]{1,2}|700[123]")
BACKWARDS = re.compile(r"<-|<=|←|\b(?:to|onto)\b.*\bfrom\b", re.IGNORECASE)
SIZE_NAME = re.compile(r"^[nkh]$|num|dis[kc]|height|count|size", re.IGNORECASE)

# An animation would only keep its author waiting.
time.sleep = lambda seconds: None


class Stopped(BaseException):
    pass


class Run(io.TextIOBase):
    """One piece of the student's code, watched. It stands in for standard input and output too."""

    current = None

    def __init__(self, function=None, labels=LETTERS):
        self.function = function
        self.labels = labels
        self.steps = []
        self.ending = {"code": "returned"}
        self.lines_run = 0
        self.depth = 0
        self.inputs = 0
        self.has_called = False
        self.printed = ""
        self.printed_at = None
        self.error = None
        self.steps_before_error = 0
        self.deadline = time.monotonic() + MOST_SECONDS

    def watch(self, action):
        Run.current = self
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = self, self, io.StringIO()
        sys.settrace(self.on_call)
        try:
            action()
        except (Stopped, SystemExit):
            pass
        except BaseException as error:
            self.fail(error)
        finally:
            sys.settrace(None)
            sys.stdin, sys.stdout, sys.stderr = streams
        return self

    def fail(self, error):
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
        text = traceback.format_exception_only(error)[-1].strip()[:200]
        self.ending = {"code": "exception", "line": str(lines[-1] if lines else 1), "text": text}
        if error is self.error:
            del self.steps[self.steps_before_error :]

    def stop(self, code, line):
        self.ending = {"code": code, "line": str(line)}
        raise Stopped

    def on_call(self, frame, _event, _argument):
        if frame.f_code.co_filename != FILE:
            return None
        self.has_called |= bool(frame.f_code.co_flags & inspect.CO_NEWLOCALS)
        if self.is_watched(frame):
            self.end_line()
            size, rods = self.function.arguments_in(frame)
            line = self.line_in(frame.f_back)
            self.steps.append({"kind": "call", "line": line, "n": size, "rods": [self.rod(rod) for rod in rods]})
            self.depth += 1
            if self.depth == DEEPEST:
                self.stop("too-deep", line)
        return self.on_event

    def on_event(self, frame, event, argument):
        if event == "line":
            self.lines_run += 1
            if self.lines_run > MOST_STEPS or time.monotonic() > self.deadline:
                self.stop("too-long", program.loop_around(frame))
        elif event == "exception" and argument[1] is not self.error:
            self.error, self.steps_before_error = argument[1], len(self.steps)
        elif event == "return" and self.is_watched(frame):
            self.end_line()
            self.steps.append({"kind": "return", "line": str(frame.f_lineno)})
            self.depth -= 1
        return self.on_event

    def is_watched(self, frame):
        return self.function is not None and frame.f_code is self.function.code

    def line_in(self, frame):
        """The watched function's own line, even where a helper does the work."""
        while frame and not self.is_watched(frame):
            frame = frame.f_back
        return str(frame.f_lineno) if frame else "outer-call"

    def rod(self, value):
        return self.labels.index(value) if isinstance(value, (str, int)) and value in self.labels else NOT_A_ROD

    def move(self, arguments):
        rods = [self.rod(value) for value in arguments]
        named = [rod for rod in rods if rod != NOT_A_ROD]
        if len(rods) < 2 or len(named) > 2:
            raise TypeError("move() takes two rods, as in move(source, destination)")
        move = named if len(named) == 2 else rods[-2:]
        self.steps.append({"kind": "move", "line": self.line_in(sys._getframe()), "move": move})

    def readline(self, _size=-1):
        self.inputs += 1
        if self.inputs > MOST_INPUTS and self.function is None:
            raise Stopped
        return "3\n"

    read = readline

    def write(self, text):
        if self.function is not None:
            for piece in text.splitlines(keepends=True):
                if not self.printed:
                    self.printed_at = self.line_in(sys._getframe())
                self.printed += piece
                if piece.endswith("\n"):
                    self.end_line()
        return len(text)

    def end_line(self):
        """A printed line is a move if it names two rods. With three it is a trace, or a picture of the board."""
        text, self.printed = self.printed, ""
        words = filter(RODS.fullmatch, WORD.findall(text))
        names = [name for word in words for name in ([int(word)] if word.isdigit() else word)]
        rods = [self.rod(name) for name in names if name in self.labels]
        if len(rods) == 2 and BACKWARDS.search(text):
            rods.reverse()
        if len(rods) % 2 == 0:
            for move in zip(rods[::2], rods[1::2]):
                self.steps.append({"kind": "move", "line": self.printed_at, "move": move, "printed": True})

    def recording(self, disks):
        steps = self.steps
        # Whoever calls move() prints only to see what is going on.
        if any(step["kind"] == "move" and "printed" not in step for step in steps):
            steps = [step for step in steps if "printed" not in step]
        return {"disks": disks, "steps": steps if self.has_returned() else steps[:MOST_SHOWN], "ending": self.ending}

    def has_returned(self):
        return self.ending["code"] == "returned"


class Function:
    """One that can be called with a number and three rods."""

    def __init__(self, name, callable_, parameters):
        self.name = name
        self.callable = callable_
        self.code = inspect.unwrap(callable_).__code__
        self.parameters = parameters
        self.number_at = 0
        self.labels = LETTERS

    @staticmethod
    def of(name, value):
        code = getattr(inspect.unwrap(value), "__code__", None) if inspect.isroutine(value) else None
        if code is None or code.co_filename != FILE:
            return None
        parameters = inspect.signature(value).parameters.values()
        given = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD][:4]
        named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        needed = [each.name for each in named if each.default is each.empty]
        return Function(name, value, given) if len(given) == 4 and set(needed) <= set(given) else None

    def arguments_in(self, frame):
        rods = [frame.f_locals.get(name) for name in self.parameters]
        size = rods.pop(self.number_at)
        return (size if type(size) in (int, float) and abs(size) < 10**6 else None), rods

    def run(self, disks, rods):
        arguments = [self.labels[rod] for rod in rods]
        arguments.insert(self.number_at, disks)
        return Run(self, self.labels).watch(lambda: self.callable(*arguments))

    def find_number(self):
        """Tries the number in each place. In a wrong one, arithmetic on a rod soon fails."""
        places = sorted(range(4), key=lambda place: not SIZE_NAME.search(self.parameters[place]))
        lines_run = {}
        for self.number_at in places:
            run = self.run(2, (0, 1, 2))
            if run.ending["code"] != "exception":
                return
            lines_run[self.number_at] = run.lines_run
        self.number_at = max(lines_run, key=lines_run.get)
        if isinstance(self.run(2, (0, 1, 2)).error, (TypeError, ValueError)):
            self.labels = NUMBERS
            if self.run(2, (0, 1, 2)).ending["code"] == "exception":
                self.labels = LETTERS

    def recordings(self, cases, rods):
        recordings = []
        for disks in cases:
            run = self.run(disks, rods)
            recordings.append(run.recording(disks))
            if not run.has_returned():
                break
        return recordings


class Program:
    def __init__(self, source):
        self.tree = ast.parse(source, FILE)
        for node in ast.walk(self.tree):
            # A bare `except` would catch the exception that stops an endless loop.
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        self.statements = [compile(ast.Module([node], []), FILE, "exec") for node in self.tree.body]
        self.names = {"__name__": "__main__", "move": move}
        self.function = None

    def run_top_level(self):
        """Returns what went wrong, unless that was in trying the function out, which the real runs will show better."""
        is_trial = False
        for statement in self.statements:
            run = Run().watch(lambda: exec(statement, self.names))
            is_trial |= run.inputs > 0 or run.has_called
            if not run.has_returned() and not is_trial:
                return run.ending
        return None

    def functions(self):
        found = list(self.names.items())
        for owner in [value for _, value in found if inspect.isclass(value) and value.__module__ == "__main__"]:
            Run().watch(lambda: found.extend(inspect.getmembers(owner(), inspect.isroutine)))
        functions = {}
        for name, value in found:
            if function := Function.of(name, value):
                functions.setdefault(function.code, function)
        recursive = [each for each in functions.values() if each.name in each.code.co_names]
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


def move(*given, **named):
    Run.current.move([*given, *named.values()])


program = None


def load(source, wanted):
    global program
    try:
        program = Program(source)
    except SyntaxError as error:
        return {"code": "syntax", "line": str(error.lineno or 1), "text": error.msg}
    if ending := program.run_top_level():
        return ending
    functions = program.functions()
    functions = [each for each in functions if each.name == wanted] or functions
    if len(functions) != 1:
        return {"code": "which", "names": [each.name for each in functions]}
    program.function = function = functions[0]
    function.find_number()
    return {
        "code": "loaded",
        "name": function.name,
        "parameters": function.parameters,
        "numberAt": function.number_at,
        "line": str(function.code.co_firstlineno),
        "trials": function.recordings((1, 2, 3), (0, 1, 2)),
    }


def answer(request):
    asked = json.loads(request)
    if "source" in asked:
        return json.dumps(load(asked["source"], asked.get("wanted")))
    return json.dumps(program.function.recordings(asked["cases"], asked["rods"]))


answer
