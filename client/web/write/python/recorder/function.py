"""Finds out how a student's function wants to be called, by trying it."""

import inspect
import re
from collections import namedtuple
from enum import EnumType

from .lists import CollectingRun, NamedPilesRun, PilesRun
from .reading import LETTERS, MARKS, NUMBERS, mark_last_two_from, mark_letters, mark_names, without_asides
from .run import FILE, JoiningRun, Run

TRIALS = (1, 2, 3)
SIZE_NAME = re.compile(r"^[nkh]$|num|dis[kc]|height|count|size", re.IGNORECASE)

# What a function is given for rods, how they are found in what it writes, and how its moves are watched.
Style = namedtuple("Style", "labels mark run", defaults=[Run])
USUAL = Style(LETTERS, mark_letters)
WITH_TEXT = (
    Style(MARKS, without_asides),
    Style(LETTERS, mark_letters, CollectingRun),
    Style(MARKS, without_asides, JoiningRun),
)
AFTER_AN_ERROR = (
    Style(NUMBERS, mark_names(NUMBERS)),
    Style((1, 2, 3), mark_last_two_from(1)),
    Style((0, 1, 2), mark_last_two_from(0)),
    Style((0, 1, 2), mark_last_two_from(1)),
    Style((0, 1, 2), mark_letters),
    Style((1, 2, 3), mark_letters),
    Style(None, mark_letters, PilesRun),
)


class Function:
    """One that can be called with a number and three rods."""

    def __init__(self, program, name, callable_, parameters, more):
        self.program = program
        self.name = name
        self.callable = callable_
        self.code = inspect.unwrap(callable_).__code__
        self.parameters = parameters
        self.more = more
        self.number_at = 0
        self.style = USUAL

    @staticmethod
    def of(program, name, value):
        code = getattr(inspect.unwrap(value), "__code__", None) if inspect.isroutine(value) else None
        if code is None or code.co_filename != FILE or code.co_flags & inspect.CO_GENERATOR:
            return None
        parameters = inspect.signature(value).parameters.values()
        given = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD][:4]
        named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        more = [each.name for each in named if each.default is each.empty and each.name not in given]
        return Function(program, name, value, given, more) if len(given) == 4 and len(more) <= 1 else None

    def arguments_in(self, frame):
        rods = [frame.f_locals.get(name) for name in self.parameters]
        size = rods.pop(self.number_at)
        return (size if type(size) in (int, float) and abs(size) < 10**6 else None), rods

    def run(self, disks, rods=(0, 1, 2)):
        run = self.style.run(self.program, self, disks)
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

    def own_styles(self):
        """Those whose rods are the keys of a table in the program, or the members of an enumeration."""
        for value in list(self.program.names.values()):
            if isinstance(value, EnumType) and len(value) == 3:
                yield Style(tuple(value), mark_names([rod.name for rod in value]))
                yield Style(tuple(value), mark_names([rod.value for rod in value]))
        for table, keys in self.program.tables_of(str):
            yield Style(keys, mark_names([table[key] for key in keys]))
        for _, keys in self.program.tables_of(list):
            yield Style(keys, mark_letters, NamedPilesRun)

    def find_style(self):
        """Returns its trials. Where the usual style shows moves, another must show just the right number."""
        usual = self.runs(TRIALS)
        ending = usual[-1].ending["code"]
        if miscount(usual) == 0 or ending == "too-long":
            return usual
        tried = [(USUAL, usual)]
        for self.style in (*WITH_TEXT, *self.own_styles(), *(AFTER_AN_ERROR if ending == "exception" else ())):
            runs = self.runs(TRIALS)
            if miscount(runs) == 0 or ending == "exception" or is_silent(usual):
                tried.append((self.style, runs))
        self.style, trials = min(tried, key=lambda each: doubt(each[1]))
        return trials


def doubt(runs):
    return is_silent(runs), miscount(runs), not runs[-1].has_returned()


def is_silent(runs):
    return not any(run.moves() for run in runs)


def miscount(runs):
    made = {run.disks: len(run.moves()) for run in runs if run.has_returned()}
    return sum(abs(2**disks - 1 - made.get(disks, 0)) for disks in TRIALS)


def is_right_backwards(run):
    """Whether three disks would be moved rightly if each move were read the other way."""
    rods = [rod for move in run.moves() for rod in reversed(move)]
    met = list(dict.fromkeys(rods))
    return "".join(str(met.index(rod)) for rod in rods) == "01021201202101"
