"""Runs for code that keeps its disks, or its moves, in lists."""

from .reading import moves_in
from .run import Run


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

    def __init__(self, program, function, disks):
        super().__init__(program, function, disks)
        self.piles = (Pile(range(disks, 0, -1)), Pile(), Pile())
        self.labels = self.labels or self.piles

    def rod(self, value):
        return next((rod for rod, pile in enumerate(self.piles) if pile is value), super().rod(value))


class NamedPilesRun(PilesRun):
    """For code that looks its rods up in a table of lists, which must be set afresh for each tower."""

    def __init__(self, program, function, disks):
        super().__init__(program, function, disks)
        for table, keys in program.tables_of(list):
            if keys == self.labels:
                for key, pile in zip(keys, self.piles):
                    table[key] = pile


class CollectingRun(Run):
    """For code that returns its moves, or adds them to a list. A call's own are those that no inner call gave it."""

    def __init__(self, program, function, disks):
        super().__init__(program, function, disks)
        self.calls = []
        self.added_at = {}

    def enter(self, frame):
        super().enter(frame)
        if placed_at := self.program.placings.get(self.steps[-1]["line"]):
            self.steps[-1]["placedAt"] = placed_at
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
            for move in moves_in(self.function.style.mark(str(item)))
        ]
        moves = [step["move"] for step in own]
        self.steps[call["start"] :] = with_calls(own, call["inner"])
        super().leave(frame, value)
        if self.calls:
            self.calls[-1]["inner"].append((self.steps[call["start"] - 1 :], moves))


def with_calls(own, inner):
    """Puts the steps of each inner call in place of the moves that it gave, wherever they have ended up."""
    free = [step["move"] for step in own]
    places = [[] for _ in range(len(own) + 1)]
    done = 0
    for steps, given in inner:
        starts = (*range(done, len(places)), *range(done))
        at = next((at for at in starts if free[at : at + len(given)] == given), None)
        if at is not None:
            places[at] += steps
            done = at + len(given)
            free[at:done] = [None] * len(given)
    for place, step, move in zip(places, own, free):
        place += [step] if move else []
    return [step for place in places for step in place]


def lists_in(frame):
    values = [*frame.f_locals.values(), *frame.f_globals.values()]
    values += [field for value in values if type(value).__module__ == "__main__" for field in fields_of(value)]
    return {id(value): value for value in values if isinstance(value, list)}.values()


def fields_of(value):
    return getattr(value, "__dict__", {}).values()
