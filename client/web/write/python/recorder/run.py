"""Watches a student's code as it runs, and records its calls, moves and returns."""

import inspect
import io
import re
import sys
import time
import traceback
from enum import Enum

from .reading import LETTERS, MARKS, is_unclear, moves_in

FILE = "<your code>"
MOST_STEPS = 100_000
MOST_SECONDS = 2
# A slow import is no endless loop.
MOST_STEPS_WHEN_LATE = 200
DEEPEST = 40
# Enough of an endless run to show what it does.
MOST_SHOWN = 2000
MOST_INPUTS = 20
NOT_A_ROD = -2
AS_LETTERS = str.maketrans(dict(zip(MARKS, LETTERS)))
DESTINATION_NAME = re.compile(r"dest|dst|target|end|^to|ziel|nach|arriv|hacia|para")


class Stopped(BaseException):
    pass


class Run(io.TextIOBase):
    """One piece of the student's code, watched. It stands in for standard input and output too."""

    current = None

    def __init__(self, program, function=None, disks=0):
        self.program = program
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
        self.unclear = None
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
            if self.lines_run > (MOST_STEPS if time.monotonic() < self.deadline else MOST_STEPS_WHEN_LATE):
                self.stop("too-long", self.program.loop_around(frame))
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

    def place_of(self, frame):
        """Returns the line to answer for each move made here. A helper that changes its two rods answers for itself."""
        line = self.line_in(frame)
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        if not frame or self.is_watched(frame):
            return lambda _move: line
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        rods = map(self.rod, source_first({name: frame.f_locals.get(name) for name in names}))
        given, own = [rod for rod in rods if rod != NOT_A_ROD], str(frame.f_lineno)
        return lambda move: own if len(given) == 2 and given != list(move) else line

    def rod(self, value):
        return self.labels.index(value) if isinstance(value, (str, int, Enum)) and value in self.labels else NOT_A_ROD

    def move(self, arguments):
        rods = [self.rod(value) for value in arguments]
        named = [rod for rod in rods if rod != NOT_A_ROD]
        if len(rods) < 2 or len(named) > 2:
            raise TypeError("move() takes two rods, as in move(source, destination)")
        move = named if len(named) == 2 else rods[-2:]
        self.steps.append({"kind": "move", "line": self.place_of(sys._getframe())(move), "move": move})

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
                    self.printed_at = self.place_of(sys._getframe())
                self.printed += piece
                if piece.endswith("\n"):
                    self.end_line()
        return len(text)

    def end_line(self):
        text, self.printed = self.printed, ""
        if not text.strip():
            return
        marked = self.function.style.mark(text)
        quoted = {"line": self.printed_at(()), "text": text.strip()[:80].translate(AS_LETTERS)}
        self.first_printed = self.first_printed or quoted
        if is_unclear(marked):
            self.unclear = self.unclear or quoted
        for move in moves_in(marked):
            self.steps.append({"kind": "move", "line": self.printed_at(move), "move": move, "printed": True})

    def recording(self):
        steps = self.steps
        # Whoever calls move() prints only to see what is going on.
        if any(step["kind"] == "move" and "printed" not in step for step in steps):
            steps = [step for step in steps if "printed" not in step]
        steps = steps if self.has_returned() else steps[:MOST_SHOWN]
        return {"disks": self.disks, "steps": steps, "ending": self.ending}

    def moves(self):
        return [step["move"] for step in self.recording()["steps"] if step["kind"] == "move"]

    def has_returned(self):
        return self.ending["code"] == "returned"


class JoiningRun(Run):
    """For code that takes several lines to tell of one move."""

    def write(self, text):
        return super().write(text.replace("\n", " "))


def source_first(named):
    names = sorted(named) if set(named) == {"a", "b"} else named
    return [named[name] for name in sorted(names, key=lambda name: bool(DESTINATION_NAME.search(name)))]


def move(*given, **named):
    Run.current.move([*given, *source_first(named)])
