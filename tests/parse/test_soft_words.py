"""A word that joined the language after a release is still free as a pack's own name."""

import re
from itertools import product

import pytest

from rulewright import check_pack
from rulewright.diagnostics import Report
from rulewright.parse import Phrasebook, parse_effect, shapes
from tests.parse.test_effects import outline, whole

PHRASES = re.findall(r'"~([a-z ]+)"', shapes.SOURCE)
HARD = set(re.findall(r'"([a-z]+)"', shapes.SOURCE))
SOFT = sorted({word for phrase in PHRASES for word in phrase.split()} - HARD)

# The language before it had soft words, with a `_` wherever a name can go.
LINES = """
gain _ _
gain 2 _ for each _ _ in _
lose _ of _ _ of _
gain _(_, _) _(_)
pay _ _ and 2 _: stop
set _ of _ to _ + _
add _ to _
subtract _ from _ of _
let _ be _ with _ without _
require _ is _ and _ is not _ _ or _ is in _
require _ holds _ _ and _ has _
move _ to _ at _
move top 2 of _ under _
move first _ in _ to _
move each _ _ in _ where _ by highest _ to _
create _ in _ at _ called _
remove _
turn _ into _
shuffle _
reveal _
reveal _ of _
look at _
give _ to _
if _: stop
if any _: stop
if no _ _ in _ where _ > _: stop
if can do _ of _: stop
if count of _ _ > _: stop
for each _: stop
for each _ _: stop
for each _ _ _ in _ with _: stop
for each _ from _ to _ by lowest _: stop
repeat _ times: stop
while _: stop
as _: stop
do _
do _ of _
choose _
choose _ _
choose _ _ _ in _
choose _ in _ where _ at random
take an action of _
replace _ with _ if _
multiply _ of _ by _
increase _(_, _) by _ for each _ _ if _
exclude _ from _ of _
limit _ to at least _
forbid _ if _ is last _ in _
waive _ if _
before _ by _ if _: stop
after _: stop
instead of _ by _: stop
let _ be if _ then sum of _ for each _ _ else highest _ for each _ in _
""".strip().splitlines()

PACK = """
format: 1
game: demo
players: 2
kinds: {{{kind}: {{fields: {{{field}: number}}}}}}
cards: {{{card}: {{kind: {kind}, starts_in: {zone}, {field}: 1}}}}
zones: {{{zone}: {{per: player}}}}
counters: {{{counter}: {{per: player}}}}
values: {{{value}: 2, score: {counter}}}
procedures: {{{procedure}: {{takes: {{n: number}}, effect: gain n {counter}}}}}
actions:
  {action}:
    during: {phase}
    effect: |
      choose a {kind} in {zone}
      let {local} be {field} of {kind}
      {procedure} {local}
      move {zone} to {zone} of next of player
      choose an opponent
      gain {local} {counter} for each {card} in {zone} of opponent
rules:
  tax:
    effect: |
      after {action} if {counter} > {value}: lose {value} {counter}
      increase {value} by 1
phases:
  game: {{effect: do {phase}}}
  {phase}: {{per: player, effect: take an action or else do nothing}}
"""
ROLES = sorted(set(re.findall(r"(?<!{){(\w+)}", PACK.replace("{{", "("))))


def read(line, names):
    report = Report()
    sentences = parse_effect(whole(line.replace("_", "{}").format(*names)), Phrasebook(), report)
    return outline(sentences), [found.message for found in report.diagnostics]


def misread(words):
    """The lines that parse otherwise once one of these words stands for one of their names."""
    for line in LINES:
        plain = [f"name{chr(ord('a') + n)}" for n in range(line.count("_"))]
        tree, _ = read(line, plain)
        for replaced, word in product(plain, words):
            names = [word if name == replaced else name for name in plain]
            if read(line, names) != (tree.replace(replaced, word), []):
                yield line.replace("_", "{}").format(*names)


def test_a_soft_word_can_stand_wherever_a_name_can():
    assert list(misread(SOFT)) == ["choose three", "choose two"]  # only as the name of a list of words


@pytest.mark.parametrize("role", ROLES)
def test_a_pack_can_call_its_things_by_soft_words(write_pack, role):
    for word in ("extra", "until", "left", "those", "rest", "different", "origin"):
        names = {name: f"my_{name}" for name in ROLES} | {role: word}
        assert check_pack(write_pack({"game.yaml": PACK.format(**names)}, word)) == [], word
