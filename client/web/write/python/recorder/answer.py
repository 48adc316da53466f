"""Answers the page's requests with recordings of a student's function. The page does the judging."""

import json
import sys
import time

from .function import is_right_backwards, is_silent
from .program import Program

# An animation would only keep its author waiting.
time.sleep = lambda seconds: None
# The command line gives the same answer as input().
sys.argv = ["hanoi.py", "3"]

function = None


def load(source, wanted):
    global function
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
    function = functions[0]
    function.find_number()
    trials = function.find_style()
    last = trials[-1]
    if last.first_printed and last.has_returned() and is_silent(trials):
        return {"code": "unread", **last.first_printed}
    if last.unclear and is_right_backwards(last):
        return {"code": "unclear", **last.unclear}
    if last.ending["code"] == "exception" and function.code in program.given_objects:
        return {"code": "own-rods", "line": last.ending["line"]}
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
    return json.dumps([run.recording() for run in function.runs(asked["cases"], asked["rods"])])
