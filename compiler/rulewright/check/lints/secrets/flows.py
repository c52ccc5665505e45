"""What the analysis knows of an expression: a name for it, and the secrets in it.

`top of deck` is a piece whose face is hidden, so it has a secret under `faces`. `rank of top of deck` is a
number that tells of that face, so the same secret is under `secrets`.

A key names a thing by how it is reached, such as `("top", <the deck>, <its order>)`. Expressions with equal
keys are the same thing, which is how `reveal top of deck` is known to be about `rank of top of deck`.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Local

Key: TypeAlias = Hashable
Route: TypeAlias = tuple[str, Key]  # from a zone to another, or into an event, a history or a duration
EVERYONE: Key = "all the players"  # as a viewer
ANY_OWNER: Key = "any player"  # of a zone: a secret may be in any one of them, and a sight is of them all
ZONE: Key = "a zone"  # opens the key `(ZONE, id, owner, version)`
LONGEST_KEY = 24  # names that are built on names could otherwise double with each line


@dataclass(frozen=True, slots=True)
class Secret:
    """The faces of some pieces that not everyone may have seen."""

    home: str | Local  # their zone, a counter that holds them, or the parameter that they came in by
    owner: Key  # of the zone
    names: frozenset[Key]  # showing any of these shows the pieces
    at: Span = field(compare=False)
    kind: str = ""  # if all that is asked is whether they are of this kind
    is_tally: bool = False  # it asks what a whole zone holds, and not in which order
    is_plain: bool = field(default=False, compare=False)  # the effect names the zone, and no other
    routes: frozenset[Route] = frozenset()  # if any: it is only a secret if unseen pieces take one of them

    def named(self, *keys: Key) -> "Secret":
        names = self.names.union(keys)
        return Secret(
            self.home, self.owner, names, self.at, self.kind, self.is_tally, self.is_plain, self.routes
        )


Secrets: TypeAlias = tuple[Secret, ...]


class Flow(NamedTuple):
    key: Key
    faces: Secrets = ()  # of the pieces that it is or holds
    secrets: Secrets = ()  # what it depends on


class Use(Enum):
    """How a secret gets out."""

    OFFERED = auto()  # the chooser sees the pieces
    OPTIONS = auto()  # it decides what the chooser may do
    TESTED = auto()  # it decides what happens
    ACTOR = auto()  # it decides who acts
    TOLD = auto()  # it is part of what the log tells
    COUNTED = auto()
    CREATED = auto()
    ROLLED = auto()  # chance, which is public, decides what a hidden piece is
    PLAYED = auto()  # a hidden piece's own code runs
    TRIGGERED = auto()
    ASKED = auto()  # a hidden piece's trigger asks its holder
    WITHHELD = auto()  # no leak in itself: the reason for a refusal here could tell of it
    KEPT = auto()  # no leak in itself: a hidden piece is put in the place called `about`
    PASSED = auto()  # no leak in itself: a hidden piece takes the route that ends at `about`


class Leak(NamedTuple):
    at: Span
    use: Use
    secret: Secret
    audience: Key = EVERYONE
    about: Key = ""  # the counter, the place or the end of the route, if there is one


def merge(*groups: Iterable[Secret]) -> Secrets:
    return tuple(dict.fromkeys(secret for group in groups for secret in group)) if any(groups) else ()


def blur(secrets: Iterable[Secret]) -> Secrets:
    """The same secrets, once the effect no longer plainly says where they are."""
    return tuple(replace(secret, is_plain=False) if secret.is_plain else secret for secret in secrets)


def substitute(key: Key, meanings: Mapping[Key, Key]) -> Key:
    if key in meanings:
        return meanings[key]
    if isinstance(key, tuple):
        return tuple(substitute(part, meanings) for part in key)
    return key


def parts_of(key: Key) -> Iterator[Key]:
    if isinstance(key, tuple):
        for part in key:
            yield from parts_of(part)
    else:
        yield key


def is_short(key: Key, longest: int = LONGEST_KEY) -> bool:
    return len(list(islice(parts_of(key), longest + 1))) <= longest


def is_made_of(key: Key, known: Set[Key]) -> bool:
    """Whether a key speaks only of constants and of these things."""
    return is_short(key) and all(
        part in known or isinstance(part, str | int | None) for part in parts_of(key)
    )
