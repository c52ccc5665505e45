"""The names that a line leaves for those after it: `those`, `the rest` and `that many`.

reveal top 4 of deck
move each building in those to hand
move the rest to discards
"""

from rulewright.check.scope import Scope
from rulewright.model.expressions import Local
from rulewright.model.statements import Pronouns
from rulewright.model.types import NUMBER, Type
from rulewright.model.walk import locals_read

THAT_MANY = "that many"


def bind_pronouns(scope: Scope, items: Type | None, *, has_rest: bool = False, uses: object = ()) -> Pronouns:
    """`items` is the type of `those`, if the line has any. It leaves alone the pronouns that it `uses`."""
    if not any(scope.usage.mentions[word] for word in ("those", "rest", THAT_MANY)):
        return Pronouns()
    used = {local.name for local in locals_read(uses) & scope.names.pronouns}
    those = rest = that_many = None
    if items and used.isdisjoint(("those", "rest")):
        those = _bind_pronoun(scope, "those", items)
        rest = _bind_pronoun(scope, "rest", items) if has_rest else None
    if THAT_MANY not in used:
        that_many = _bind_pronoun(scope, THAT_MANY, NUMBER)
    return Pronouns(those, rest, that_many)


def _bind_pronoun(scope: Scope, pronoun: str, type: Type) -> Local | None:
    if not scope.usage.mentions[pronoun] or not _is_free(scope, pronoun):
        return None
    local = Local(pronoun, type)
    scope.names.pronouns.add(local)
    scope.bound[pronoun] = local
    return local


def _is_free(scope: Scope, word: str) -> bool:
    """A pack's own name, or a local of the designer's, keeps its meaning."""
    if word in scope.bound:
        return scope.bound[word] in scope.names.pronouns
    return not scope.names.is_declared(word)
