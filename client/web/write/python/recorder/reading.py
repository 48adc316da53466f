"""Reads moves in printed text. Each way of naming the rods is first turned into marks."""

import re

LETTERS = ("A", "B", "C")
# No word has these in it, and no disk or count of moves is as large.
MARKS = ("Ⓐ", "Ⓑ", "Ⓒ")
NUMBERS = (7001, 7002, 7003)
MARK = re.compile("[ⒶⒷⒸ]")
WORD = re.compile(r"[^\W\d_]+")


def any_of(words):
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


TO = any_of(r"(?:on|in)?to|on|at|a(?! dis)|al|ao|à|au|en|hacia|hasta|sobre|vers|sur|nach|auf|zu[mr]?|para|até")
FROM = any_of("from|off?|del?|desde|depuis|du|vo[nm]|d[oa]")
VIA = any_of(r"via|using|with|through|spare|(?:help|aux|hilf|utili)\w*|usando|par|avec|por|pel[oa]|co[nm]|über|mit")
TRACE = any_of(r"(?:call|enter|return|debug|llam|appel|aufruf|chama)\w*|dis[kc]o?s|disques|scheiben")


def mark_letters(text):
    marks = str.maketrans(dict(zip(LETTERS, MARKS)))
    return WORD.sub(lambda word: word[0].translate(marks) if re.fullmatch("[ABC]{1,2}", word[0]) else word[0], text)


def without_asides(text):
    """Drops a line that tells of a call or of several disks, and a third rod that is named as the spare."""
    if TRACE.search(text):
        return ""
    text = re.sub("[ⓐⓑⓒ]", lambda mark: mark[0].upper(), text)
    *leads, _ = MARK.split(text)
    spares = [mark for lead, mark in zip(leads, MARK.findall(text)) if VIA.search(lead)]
    return text.replace(spares[-1], "") if len(leads) == 3 and spares else text


def mark_names(names):
    marks = {str(name).lower(): mark for name, mark in zip(names, MARKS)}
    # One letter in another case is a word, as "a" is.
    ways = [re.escape(name) if len(name) == 1 else f"(?i:{re.escape(name)})" for name in map(str, names)]
    pattern = re.compile(rf"(^|[\W_])({'|'.join(ways)})(?![^\W_])")
    return lambda text: without_asides(pattern.sub(lambda found: found[1] + marks[found[2].lower()], text))


def mark_last_two_from(first):
    def mark(text):
        rods = [int(number) - first for number in re.findall("[0-9]+", text)[-2:]]
        if not set(rods) <= {0, 1, 2}:
            return ""
        *leads, _ = re.split("[0-9]+", text)[-3:]
        return "".join(lead + MARKS[rod] for lead, rod in zip(leads, rods))

    return mark


def moves_in(marked):
    """A line is a move if it names two rods. With three it is a trace, or a picture of the board."""
    rods = [MARKS.index(mark) for mark in MARK.findall(marked)]
    if len(rods) == 2 and is_backwards(*MARK.split(marked)[:2]):
        rods.reverse()
    return [] if len(rods) % 2 else list(zip(rods[::2], rods[1::2]))


def is_backwards(before, between):
    return re.search("<-|<=|[←⟵⇐]", between) or TO.search(before) and FROM.search(between) and not TO.search(between)


def is_unclear(marked):
    """Whether the words between two rods are none that tell which way the disk goes."""
    pieces = MARK.split(marked)
    if len(pieces) != 3 or is_backwards(*pieces[:2]):
        return False
    return bool(WORD.search(pieces[1])) and not TO.search(pieces[1]) and not re.search("[>→]", pieces[1])
