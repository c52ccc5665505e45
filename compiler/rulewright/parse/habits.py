"""Rewrites habits from English and from programming languages, to offer the line that was probably meant.

A guess is only offered if it parses, and never acted on.
"""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import islice

from rulewright.parse.shapes import Start

Mend = str | Callable[[re.Match[str]], str]

_LONGEST_LINE = 200
_CURRENCIES = ("money", "cash", "dollars", "euros", "pounds", "coins", "credits", "gold")

# Words that start a query or a test, so that a name spelt like one needs quotes.
_RESERVED = {
    *("all", "any", "can", "count", "each", "first", "highest", "if", "last", "list", "lowest", "no", "not"),
    *("sum", "union", "in", "from", "where", "by", "one", "at", "to", "of", "and", "or", "with", "times"),
    "the",
}
_VERBS = "gain|lose|pay|set|add|subtract|move|create|remove|shuffle|reveal|look|choose|do|stop|end"

# In order, each on the result of those before it. `<verb>` is any word that starts a statement.
# Those that begin with `^` are for statements alone.
_HABITS: list[tuple[str, Mend]] = [
    (r"^[-*•] +", ""),
    (r"\s*(?://.*|[!;]$)", ""),
    (r"(?<=\d)[, ](?=\d{3}\b)", ""),
    (r"^.* (?:Of|To|In|Is|And|For|From|By|At|The|OF|TO|IN|IS|AND|FOR)\b.*", lambda line: line[0].lower()),
    (r"^(?i:pay) (.+?) to (?=(?:<verb>)\b)", r"pay \1: "),
    (r"^(?i:pay) (\w+ \w+) to (.+)", r"pay \1: as \2: gain \1"),
    (r"^(?i:take) (?:1 |one |a )?action$", "take an action"),
    (r"^(?i:take) (\w+) actions$", r"repeat \1 times: take an action"),
    (r"^(?i:repeat) until ", "until "),
    (r"^(?i:(gain|lose|pay)) (\w+) equal to (.+)", r"\1 \3 \2"),
    (r"\b(next|previous) player\b(?! (?:may |<verb>))", r"\1 of player"),
    (r"\bhas (?=an? \w+ \w+$)", "holds "),
    (r"(\w+) ([<>]=? \w+ (?:and|or)) (?=[<>])", r"\1 \2 \1 "),
    (r"(\w+) (?:is )?between (\w+) and ", r"\1 >= \2 and \1 <= "),
    (r'^"([^"]+ [^"]+)"$', r"\1"),
    (r"^[Yy]ou ", ""),
    (r"(?:[.;,]|,? and then|,? then|,? and) +(?=(?i:<verb>)\b)", "\n"),
    (
        r"^(?i:each|every|all) (?:other players?|opponents?) (may )?(<verb>)s?\b",
        r"for each opponent: as opponent: \1\2",
    ),
    (r"^(?i:each|every|all) players? (may )?(<verb>)s?\b", r"for each player: \1\2"),
    (r"^(?i:everyone|everybody) (may )?(<verb>)s?\b", r"for each player: \1\2"),
    (r"^(?i:an? |the |target )?(?i:opponent) (may )?(<verb>)s?\b", r"choose an opponent: as opponent: \1\2"),
    (r"^(?i:the )?(next|previous) player (may )?(<verb>)s?\b", r"as \1 of player: \2\3"),
    (r"^(?i:player )?(<verb>)s\b", r"\1"),
    (r"^(?i:take|get|earn|receive|collect|score|add) ((?:\d+|an?) \w+)(?: to \w+)?$", r"gain \1"),
    (r"^(?i:spend) ", "pay "),
    (r"^(?i:put|place|return|send) (.+) (?:in|into|on|onto|to) ", r"move \1 to "),
    (r"^(?i:destroy|trash|exile|delete) ", "remove "),
    (r"^(?i:give) (\d+ \w+) to (.+)", r"lose \1\nas \2: gain \1"),
    (r"^(?i:steal|take) (\d+ \w+) from (.+)", r"as \2: lose \1\ngain \1"),
    (r"^(?i:lose) half (?:of )?(?:your )?(\w+)$", r"lose \1 / 2 \1"),
    (r"^(?i:lose) all (?:your )?(\w+)$", r"set \1 to 0"),
    (r"^(?i:roll) (?:a die|a dice|1?d6)$", "choose a face from 1 to 6 at random"),
    (r"^(?i:re-?roll|throw) ", "roll "),
    (r"^(?i:shuffle) (\w+) into (\w+)$", r"move \1 to \2\nshuffle \2"),
    (r"^\+ ?(?=\d)|^gain \+ ?", "gain "),
    (r"^- ?(?=\d)", "lose "),
    (r"^(\w+) *\+= *(.+)", r"add \2 to \1"),
    (r"^(\w+) *-= *(.+)", r"subtract \2 from \1"),
    (r"^(let \w+) *= *", r"\1 be "),
    (r"^(?:set )?(\w+) *= *(?!=)", r"set \1 to "),
    (r"^(set \w+) (?=\d)", r"\1 to "),
    (r"^(?i:elif|elsif|elseif)\b", "else if"),
    (r"^(?i:unless) (.+)", r"if not (\1)"),
    (r"^(?i:at the beginning of) ", "at the start of "),
    (r"^(?i:at the start of) (?:your|each|every) (?!next)", "before "),
    (r"^(?i:at the end of) (?:your|each|every) (?!next)", "after "),
    (r"^(?i:until) (?:the )?end of (?:the |this )?(\w+)$", r"this \1"),
    (r"^(?i:until the (?:start|beginning) of) ", "until "),
    (r"^(?i:until) (.+)", r"while not (\1)"),
    (r"^(?i:(?:on |during )?(?:your |the )?next) (\w+)$", r"at the start of your next \1"),
    (r"^(?i:take another) (?!action)", "take an extra "),
    (r"^((?i:drop out of)) this ", r"\1 the "),
    (r"^(?i:halve) (.+)", r"divide \1 by 2"),
    (r"^(?i:if you (?:don't|do not|can't|cannot))$", "or else"),
    (r"^((?i:choose)) at most ", r"\1 up to "),
    (r"^((?i:choose)) exactly ", r"\1 "),
    (r"\b(totall?ing) (?!at |exactly )", r"\1 exactly "),
    (r"^(?i:whenever) ", "when "),
    (r"^((?i:when) .+) leaves (\w+) (?:to|for) (\w+)", r"\1 enters \3 from \2"),
    (r"^((?i:when) .+creases?) by (\d+)$", r"\1 by n if n is \2"),
    (r"^(?i:once (?:a|per)) (\w+)$", r"once each \1"),
    (r"^(?i:once this) (\w+)$", r"this \1: once each \1"),
    (r"^(?i:break|exit (?:the )?loop)$", "leave the loop"),
    (r"^((?:increase|decrease|multiply|replace|limit|allow|forbid) .+),? ((?:this|until) \w.*)$", r"\2: \1"),
    (r"^((?i:when) .+) (?:is|are) drawn\b", r"\1 enters hand from deck"),
    (r"^((?i:when) .+) (?:is|are) (?:moved to|put in(?:to)?) ", r"\1 enters "),
    (r"^((?i:when) .+) moves from (\w+) to (\w+)", r"\1 enters \3 from \2"),
    (r"^((?i:when) .+) moves to ", r"\1 enters "),
    (r"^((?i:when)) you gain (?:an? )?(\w+)", r"\1 \2 increases"),
    (r"^((?i:when)) you lose (?:an? )?(\w+)", r"\1 \2 decreases"),
    (r"^(?i:when) (?=.* (?:is (?!\w+ed$)|[<>]=? ))", "as soon as "),
    (r"\b(?:the )?total (\w+) of (\w+)", r"(sum of \1 of piece for each piece in \2)"),
    (r"\bwith (?:the )?most\b", "with the highest"),
    (r"\bwith (?:the )?(?:fewest|least)\b", "with the lowest"),
    (r"\bfor free\b", "without paying"),
    (r"^((?i:before|after)) (?:each|every|an?) ", r"\1 "),
    (r"^((?i:limit) .+ to) (?=\d)", r"\1 at most "),
    (r"\b(?:for every|for all|foreach|per)\b|^for(?= \w+ in )", "for each"),
    (r"^repeat twice$", "repeat 2"),
    (r"^repeat (\w+)$", r"repeat \1 times"),
    (r"\b(?<!during )(?:your|my|their) (?!next |last )", ""),
    (r"\b(\w+)(?:'s |\.(?=[^\W\d]))(\w+)", r"\2 of \1"),
    (r"'(\w+)'", r"\1"),
    (r"\bthis (?:card|tile|piece)\b", "this"),
    (r"\b(top|bottom) (\d+ )?(?:card|tile|piece)s? (?:of|from)\b", r"\1 \2of"),
    (r"\b(top|bottom) (?!of )([^\W\d]\w*|that many) (?:(?:card|tile|piece)s )?of\b", r"\1 (\2) of"),
    (r"\b(?<!any )number of\b", "count of"),
    (r"\bcount of (\w+)\b(?! (?:\w+ )?(?:in|from|where)\b)", r"size of \1"),
    (r"^move (an? (\w+)) (?:from|in) (\w+) to ", r"choose \1 in \3: move \2 to "),
    (r"^move ((?:up to )?\d+ \w+) (?:from|in) (\w+) to ", r"choose \1 in \2: move those to "),
    (r"^(move .+?)(?: from \w+)? (?:into|onto|to) ", r"\1 to "),
    (r"^(choose \w+ \w+) from (?!.* to )", r"\1 in "),
    (r"^(choose (?:up to |any number of )?(?:\d+ )?\w+) from (?!.* to )", r"\1 in "),
    (r"^choose one (?=\w)", "choose a "),
    (r"\b(?:you have|player has) (?:at least )?(\d+) (?:or more )?(\w+)", r"\2 >= \1"),
    (r"\b(?:contains|includes)\b", "holds"),
    (r"^((?:if|while|require) \w+) (not )?in ", r"\1 is \2in "),
    (r" *(?:\b(?:is )?at least\b|=>|≥) *", " >= "),
    (r" *(?:\b(?:is )?at most\b|=<|≤) *", " <= "),
    (r"\b(?:is )?(?:greater|more|higher) than\b", ">"),
    (r"\b(?:is )?(?:less|fewer|lower) than\b", "<"),
    (r"\bis (?=[<>])", ""),
    (r" *(?:!=|<>|≠|\bisn't\b) *", " is not "),
    (r" *(?:(?<![<>=])==?|\bequals\b|\bis equal to\b) *", " is "),
    (r"(\w+) (<=?|>=?) (\w+) (<=?|>=?) ", r"\1 \2 \3 and \3 \4 "),
    (r" *&&? *", " and "),
    (r" *\|\|? *", " or "),
    (r"!(?=[\w(])", "not "),
    (r" *% *", " mod "),
    (r"(?<=\d) ?x (?=\w)", " * "),
    (r"\b(\d+)(?=[^\W\d]{3})", r"\1 "),
    (
        r"^((?i:if|for each|while|repeat|as|before|after)\b[^:]+?)"
        r"(?:,| then| do)?[ \n]+(?=(?i:<verb>|may)\b)",
        r"\1: ",
    ),
    (r"^((?i:if) [^:]+) then$", r"\1"),
    (r"^((?i:<verb>)\b.*) if (?!.* then )(.+)", r"if \2: \1"),
    (r"^((?i:gain|lose)) (\w+ \w+)(?:,| and) (?=\d)", r"\1 \2\n\1 "),
    (r"^((?i:<verb>)\b.*) or ((?:<verb>)\b.*)", r"choose one:\n  one way: \1\n  another way: \2"),
]


def guess_rewrites(
    line: str, start: Start, verbs: Collection[str], names: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Ever more thorough rewrites of the line, each with a reason if the rewrite doesn't speak for itself.

    `verbs` start the pack's phrases, and `names` are those that the line might use.
    """
    if len(line) > _LONGEST_LINE:
        return
    if (mended := _with_ids(line, names)) != line:
        line = mended
        yield line, ""
    for pattern, replacement in _compile_habits("|".join([_VERBS, *map(re.escape, sorted(verbs))])):
        applies = start == "statement" or not pattern.pattern.startswith("^")
        if applies and (mended := pattern.sub(replacement, line)) != line:
            line = mended
            yield line, ""
    words = set(re.findall(r"[^\W_]+", line.casefold()))
    for name in sorted(name for name in names if re.split("[_-]", name.casefold())[0] in words):
        if name in _RESERVED:
            spelt, reason = f'"{name}"', f"`{name}` is a word of the language, so as a name it needs quotes."
        elif not name.isidentifier():
            spelt, reason = f'"{name}"', "A name that isn't one plain word needs quotes."
        elif "_" in name:
            spelt, reason = name, "A name is written as its id, in one word."
        else:
            continue
        typed = re.escape(name).replace("_", "[ -]")
        if name.endswith("s"):
            typed += "?"
        for found in islice(re.finditer(rf'(?i)(?<![\w"]){typed}(?![\w"])', line), 4):
            yield line[: found.start()] + spelt + line[found.end() :], reason


def _with_ids(line: str, names: Collection[str]) -> str:
    """`$2 for each Park` as a pack with those ids would have it: `2 money for each park`."""
    if currency := next((name for name in _CURRENCIES if name in names), None):
        line = re.sub(r"[$€£] ?(\d+)|(\d+) ?[$€£]", rf"\1\2 {currency}", line)

    def lowered(word: re.Match[str]) -> str:
        id = word[0].lower()
        return id if word[0] not in names and (id in names or id.removesuffix("s") in names) else word[0]

    return re.sub(r'(?<![\w"])[A-Z]\w*', lowered, line)


@cache
def _compile_habits(verbs: str) -> list[tuple[re.Pattern[str], Mend]]:
    return [(re.compile(habit.replace("<verb>", verbs), re.MULTILINE), mended) for habit, mended in _HABITS]
