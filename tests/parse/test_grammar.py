"""The grammar settles each conflict by shifting. That is meant for those listed here, and for no others."""

import logging
import re
from collections import Counter

from lark import Lark, logger

from rulewright.parse import shapes

# By the rule that could have ended, how many words can also carry it on.
CONFLICTS = {
    "comparison": 31,
    "description": 1,
    "expression": 2,
    "operand": 5,
    "order": 10,
    "selection": 22,
    "signed": 5,
    "source": 22,
    "sum": 9,
    "words": 1,
}


def conflicts(source, caplog):
    level = logger.level
    logger.setLevel(logging.DEBUG)
    try:
        Lark(source, parser="lalr", start=["statement", "expression"], debug=True)
    finally:
        logger.setLevel(level)
    return Counter(re.findall(r"Shift/Reduce conflict.*\n.* \* <(\w+) :", caplog.text))


def test_the_conflicts_are_the_known_ones(caplog):
    assert conflicts(shapes.SOURCE, caplog) == CONFLICTS


def test_a_new_conflict_is_noticed(caplog):
    dangling = shapes.SOURCE.replace('| "stop" ', '| "stop" statement ["at" sum]\n    | "stop" ')
    assert conflicts(dangling, caplog) != CONFLICTS
