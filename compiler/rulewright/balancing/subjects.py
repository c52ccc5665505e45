"""Which designs are judged, and what each is compared with."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rulewright.diagnostics import UsageError, did_you_mean
from rulewright.model.nouns import Design
from rulewright.model.setup import designs_with
from rulewright.pack import Pack
from rulewright.playtest.games import Plan
from rulewright.read.tables.headers import id_among
from rulewright.versions import diff

_LOOKS = ("name", "plural", "text", "flavor", "image", "icon", "color")


@dataclass(frozen=True)
class Subject:
    id: str
    name: str
    kind: str  # in words
    copies: int
    peers: Mapping[str, int]  # the ordinary designs of its kind, with their copies
    blank: str | None = None  # the module that takes its text away, if it has any
    is_newcomer: bool = False  # the expansion adds it beside others like it, so games can do without it


def choose_designs(pack: Pack, plan: Plan, only: Iterable[str]) -> list[str]:
    """Those named, or else those that the expansion, or the modules that are on, add or change."""
    nouns = pack.game.nouns
    named = list(dict.fromkeys(id_among(nouns.designs, name) for name in only))
    for name in named:
        if name not in nouns.designs:
            raise UsageError(f"There is no design `{name}`. {did_you_mean(name, nouns.designs)}".strip())
        if name not in plan.designs:
            why = "it has no effect yet" if name in plan.setup["without"] else "of the modules that are on"
            raise UsageError(f"`{name}` isn't in these games, because {why}.")
    if named:
        return named
    modules = {pack.expansion} if pack.expansion else set(pack.setup.modules)
    found = [
        name
        for name in plan.designs
        if nouns.designs[name].module in modules
        or any(revision.module in modules for revision in nouns.revisions.get(name, ()))
    ]
    if not found:
        example = f", as in `--only {plan.designs[-1]}`" if plan.designs else ""
        raise UsageError(f"No expansion adds or changes a design here. Name those to judge{example}.")
    return found


def changed_since(old: Pack, pack: Pack) -> list[str]:
    """The designs that are new, or that play otherwise than they did."""
    designs = designs_with(pack.game.nouns, pack.setup.modules)
    changed = {change.id for change in diff(old, pack) if change.field not in _LOOKS}
    changed -= pack.game.unfinished(designs.values())
    found = [name for name in designs if name in changed]
    if not found:
        raise UsageError("No design differs from that version.")
    return found


def designs_in(pack: Pack, plan: Plan) -> dict[str, Design]:
    designs = designs_with(pack.game.nouns, plan.setup["modules"])
    return {name: designs[name] for name in plan.designs}


def describe_subjects(
    pack: Pack, plan: Plan, judged: Sequence[str], blanks: Mapping[str, str]
) -> list[Subject]:
    designs, subjects = designs_in(pack, plan), []
    for name in judged:
        design = designs[name]
        peers = {peer.id: peer.count for peer in _peers_of(design, list(designs.values()), judged)}
        is_added = bool(pack.expansion) and design.module == pack.expansion
        subjects.append(
            Subject(
                name,
                design.wording.name or name.replace("_", " ").capitalize(),
                pack.game.nouns.kinds[design.kind].wording.name or design.kind.replace("_", " "),
                design.count,
                peers,
                blanks.get(name),
                is_newcomer=is_added and any(peer not in judged for peer in peers),
            )
        )
    return subjects


def _peers_of(design: Design, designs: Sequence[Design], judged: Sequence[str]) -> list[Design]:
    """Those of its kind that aren't on trial too. Failing that, all of its kind; then all from its pile."""
    others = [other for other in designs if other is not design and other.count]
    of_kind = [other for other in others if other.kind == design.kind]
    from_pile = [other for other in others if other.starts_in and other.starts_in == design.starts_in]
    established = [other for other in of_kind if other.id not in judged]
    if 3 * len(established) >= len(of_kind):  # with fewer, they would hardly stand for the kind
        return established or from_pile
    return of_kind
