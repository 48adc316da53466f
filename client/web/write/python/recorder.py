"""Runs a student's function and records its calls, moves and returns. The page does the judging."""

import ast
import inspect
import io
import json
import re
import sys
import textwrap
import time
import traceback
from collections import namedtuple

FILE = "<your code>"
MOST_STEPS = 100_000
MOST_SECONDS = 2
DEEPEST = 40
# Enough of an endless run to show what it does.
MOST_SHOWN = 2000
MOST_INPUTS = 20
NOT_A_ROD = -2
TRIALS = (1, 2, 3)

LETTERS = ("A", "B", "C")
# No word has these in it, and no disk or count of moves is as large.
MARKS = ("Ⓐ", "Ⓑ", "Ⓒ")
NUMBERS = (7001, 7002, 7003)
WORD = re.compile(r"[^\W\d_]+")
ASIDE = re.compile(r".*\b(?:call|enter|return|debug|llam).*|\b(?:using|via|usando)\b.*", re.IGNORECASE)
DESTINATION_NAME = re.compile(r"dest|dst|target|end|^to|^b$")
BACKWARDS = re.compile(r"<-|<=|←|\b(?:to|onto)\b.*\bfrom\b", re.IGNORECASE)
SIZE_NAME = re.compile(r"^[nkh]$|num|dis[kc]|height|count|size", re.IGNORECASE)

# An animation would only keep its author waiting.
time.sleep = lambda seconds: None


class Stopped(BaseException):
    pass


def letters_in(text):
    words = [word for word in WORD.findall(text) if re.fullmatch("[ABC]{1,2}", word)]
    return [LETTERS.index(letter) for letter in "".join(words)]


def marks_in(text):
    return [MARKS.index(mark) for mark in ASIDE.sub("", text).upper() if mark in MARKS]


def numbers_in(text):
    return [NUMBERS.index(int(number)) for number in re.findall("700[123]", text)]


def last_two_from(first):
    def read(text):
        rods = [int(number) - first for number in re.findall("[0-9]+", text)[-2:]]
        return rods if set(rods) <= {0, 1, 2} else []

    return read


class Run(io.TextIOBase):
    """One piece of the student's code, watched. It stands in for standard input and output too."""

    current = None

    def __init__(self, function=None, disks=0):
        self.function = function
        self.disks = disks
        self.labels = function.style.labels if function else LETTERS
        self.steps = []
        self.ending = {"code": "returned"}
        self.lines_run = 0
        self.depth = 0
        self.inputs = 0
        self.has_called = False
        self.printed = ""
        self.printed_at = None
        self.first_printed = None
        self.lifted_from = None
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
            self.enter(frame)
        return self.on_event

    def on_event(self, frame, event, argument):
        if event == "line":
            self.lines_run += 1
            if self.lines_run > MOST_STEPS or time.monotonic() > self.deadline:
                self.stop("too-long", program.loop_around(frame))
        elif event == "exception" and argument[1] is not self.error:
            self.error, self.steps_before_error = argument[1], len(self.steps)
        elif event == "return" and self.is_watched(frame):
            self.leave(frame, argument)
        return self.on_event

    def enter(self, frame):
        self.end_line()
        size, rods = self.function.arguments_in(frame)
        line = self.line_in(frame.f_back)
        self.steps.append({"kind": "call", "line": line, "n": size, "rods": [self.rod(rod) for rod in rods]})
        self.depth += 1
        if self.depth == DEEPEST:
            self.stop("too-deep", line)

    def leave(self, frame, _value):
        self.end_line()
        self.steps.append({"kind": "return", "line": str(frame.f_lineno)})
        self.depth -= 1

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
        text, self.printed = self.printed, ""
        if not text.strip():
            return
        self.first_printed = self.first_printed or {"line": self.printed_at, "text": text.strip()[:80]}
        for move in self.moves_in(text):
            self.steps.append({"kind": "move", "line": self.printed_at, "move": move, "printed": True})

    def moves_in(self, text):
        """A line is a move if it names two rods. With three it is a trace, or a picture of the board."""
        rods = self.function.style.read(text)
        if len(rods) == 2 and BACKWARDS.search(text):
            rods.reverse()
        return [] if len(rods) % 2 else list(zip(rods[::2], rods[1::2]))

    def recording(self):
        steps = self.steps
        # Whoever calls move() prints only to see what is going on.
        if any(step["kind"] == "move" and "printed" not in step for step in steps):
            steps = [step for step in steps if "printed" not in step]
        steps = steps if self.has_returned() else steps[:MOST_SHOWN]
        return {"disks": self.disks, "steps": steps, "ending": self.ending}

    def count_moves(self):
        return sum(step["kind"] == "move" for step in self.recording()["steps"])

    def has_returned(self):
        return self.ending["code"] == "returned"


class Pile(list):
    """A rod for code that moves the disks itself. The board is left to refuse a move from an empty one."""

    def pop(self, index=-1):
        Run.current.lifted_from = self
        return super().pop(index) if self else 0

    def insert(self, index, disk):
        Run.current.move([Run.current.lifted_from, self])
        super().insert(index, disk)

    def append(self, disk):
        self.insert(len(self), disk)


# As an error names it.
Pile.__name__ = "list"


class PilesRun(Run):
    """For code whose rods are lists."""

    def __init__(self, function, disks):
        super().__init__(function, disks)
        self.piles = (Pile(range(disks, 0, -1)), Pile(), Pile())
        self.labels = self.labels or self.piles

    def rod(self, value):
        return next((rod for rod, pile in enumerate(self.piles) if pile is value), super().rod(value))


class NamedPilesRun(PilesRun):
    """For code that looks its rods up in a dictionary, which must be set afresh for each tower."""

    def __init__(self, function, disks):
        super().__init__(function, disks)
        for value in program.names.values():
            if isinstance(value, dict) and set(value) == set(LETTERS):
                value.update(zip(LETTERS, self.piles))


class CollectingRun(Run):
    """For code that returns its moves, or adds them to a list. A call's own are those that its calls did not give it."""

    def __init__(self, function, disks):
        super().__init__(function, disks)
        self.calls = []
        self.added_at = {}

    def enter(self, frame):
        super().enter(frame)
        lists = [(each, len(each)) for each in lists_in(frame)]
        self.calls.append({"start": len(self.steps), "lists": lists, "inner": [], "line": frame.f_lineno})

    def on_event(self, frame, event, argument):
        if self.is_watched(frame):
            call = self.calls[-1]
            for each in filter(None, lists_in(frame)):
                # The item is kept too, so that no other takes its id.
                self.added_at.setdefault(id(each[-1]), (call["line"], each[-1]))
            call["line"] = frame.f_lineno
        return super().on_event(frame, event, argument)

    def leave(self, frame, value):
        call = self.calls.pop()
        items = [item for each, before in call["lists"] for item in each[before:]]
        if not items and all(value is not each for each, _ in call["lists"]):
            items = value if isinstance(value, list) else str(value).splitlines()
        own = [
            {"kind": "move", "line": str(self.added_at.get(id(item), [frame.f_lineno])[0]), "move": move}
            for item in items
            for move in self.moves_in(str(item))
        ]
        moves = [step["move"] for step in own]
        del self.steps[call["start"] :]
        done = 0
        for steps, given in call["inner"]:
            at = next((at for at in range(done, len(moves) + 1) if moves[at : at + len(given)] == given), None)
            if at is not None:
                self.steps += own[done:at] + steps
                done = at + len(given)
        self.steps += own[done:]
        super().leave(frame, value)
        if self.calls:
            self.calls[-1]["inner"].append((self.steps[call["start"] - 1 :], moves))


def lists_in(frame):
    values = [*frame.f_locals.values(), *frame.f_globals.values()]
    values += [field for value in values if type(value).__module__ == "__main__" for field in fields_of(value)]
    return {id(value): value for value in values if isinstance(value, list)}.values()


def fields_of(value):
    return getattr(value, "__dict__", {}).values()


# What a function is given for rods, how they are read in what it writes, and how its moves are watched.
Style = namedtuple("Style", "labels read run", defaults=[Run])
USUAL = Style(LETTERS, letters_in)
WITH_TEXT = (Style(MARKS, marks_in), Style(LETTERS, letters_in, CollectingRun))
AFTER_AN_ERROR = (
    Style(NUMBERS, numbers_in),
    Style((1, 2, 3), last_two_from(1)),
    Style((0, 1, 2), last_two_from(0)),
    Style((0, 1, 2), last_two_from(1)),
    Style(None, letters_in, PilesRun),
    Style(LETTERS, letters_in, NamedPilesRun),
)


class Function:
    """One that can be called with a number and three rods."""

    def __init__(self, name, callable_, parameters, more):
        self.name = name
        self.callable = callable_
        self.code = inspect.unwrap(callable_).__code__
        self.parameters = parameters
        self.more = more
        self.number_at = 0
        self.style = USUAL

    @staticmethod
    def of(name, value):
        code = getattr(inspect.unwrap(value), "__code__", None) if inspect.isroutine(value) else None
        if code is None or code.co_filename != FILE or code.co_flags & inspect.CO_GENERATOR:
            return None
        parameters = inspect.signature(value).parameters.values()
        given = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD][:4]
        named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        more = [each.name for each in named if each.default is each.empty and each.name not in given]
        return Function(name, value, given, more) if len(given) == 4 and len(more) <= 1 else None

    def arguments_in(self, frame):
        rods = [frame.f_locals.get(name) for name in self.parameters]
        size = rods.pop(self.number_at)
        return (size if type(size) in (int, float) and abs(size) < 10**6 else None), rods

    def run(self, disks, rods=(0, 1, 2)):
        run = self.style.run(self, disks)
        arguments = [run.labels[rod] for rod in rods]
        arguments.insert(self.number_at, disks)
        # A fifth parameter is a list to collect the moves in, or a count.
        more = {name: [] if "append" in self.code.co_names else 0 for name in self.more}
        return run.watch(lambda: self.callable(*arguments, **more))

    def runs(self, cases, rods=(0, 1, 2)):
        runs = []
        for disks in cases:
            runs.append(self.run(disks, rods))
            if not runs[-1].has_returned():
                break
        return runs

    def find_number(self):
        """Tries the number in each place. In a wrong one, arithmetic on a rod soon fails."""
        places = sorted(range(4), key=lambda place: not SIZE_NAME.search(self.parameters[place]))
        lines_run = {}
        for self.number_at in places:
            run = self.run(2)
            if run.ending["code"] != "exception":
                return
            lines_run[self.number_at] = run.lines_run
        self.number_at = max(lines_run, key=lines_run.get)

    def find_style(self):
        """Returns its trials. Where the usual style shows moves, another must show just the right number."""
        usual = self.runs(TRIALS)
        ending = usual[-1].ending["code"]
        if miscount(usual) == 0 or ending == "too-long":
            return usual
        tried = [(USUAL, usual)]
        for self.style in WITH_TEXT + (AFTER_AN_ERROR if ending == "exception" else ()):
            runs = self.runs(TRIALS)
            if miscount(runs) == 0 or ending == "exception" or is_silent(usual):
                tried.append((self.style, runs))
        self.style, trials = min(tried, key=lambda each: doubt(each[1]))
        return trials


def doubt(runs):
    return is_silent(runs), miscount(runs), not runs[-1].has_returned()


def is_silent(runs):
    return not any(run.count_moves() for run in runs)


def miscount(runs):
    made = {run.disks: run.count_moves() for run in runs if run.has_returned()}
    return sum(abs(2**disks - 1 - made.get(disks, 0)) for disks in TRIALS)


class Program:
    def __init__(self, source):
        self.tree = ast.parse(textwrap.dedent(source), FILE)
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
            made = [value for _, value in found if isinstance(value, owner)]
            Run().watch(lambda: found.extend(inspect.getmembers(made[0] if made else owner(), inspect.isroutine)))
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
    names = sorted(named, key=lambda name: bool(DESTINATION_NAME.search(name)))
    Run.current.move([*given, *map(named.get, names)])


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
    trials = function.find_style()
    if trials[-1].first_printed and trials[-1].has_returned() and is_silent(trials):
        return {"code": "unread", **trials[-1].first_printed}
    return {
        "code": "loaded",
        "name": function.name,
        "parameters": function.parameters,
        "numberAt": function.number_at,
        "line": str(function.code.co_firstlineno),
        "trials": [run.recording() for run in trials],
    }


def answer(request):
    asked = json.loads(request)
    if "source" in asked:
        return json.dumps(load(asked["source"], asked.get("wanted")))
    return json.dumps([run.recording() for run in program.function.runs(asked["cases"], asked["rods"])])


answer
