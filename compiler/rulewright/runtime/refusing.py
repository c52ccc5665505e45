"""Why a move isn't offered, and what those that are offered cost.

state.why_not()[0]["reasons"][0]["text"]  # "It costs 9 coins, and you have 3."
state.prices()[action][0]["text"]  # "2 to 4 coins"
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from . import naming, phrases
from .answers import Price, Reason, Refusal
from .errors import FAULTS
from .inquiry import HIDDEN_REASON, Inquiry, Move, Purse, Shortfall, Way
from .layout import Layout

if TYPE_CHECKING:
    from .state import BaseState


def why_not(state: "BaseState") -> list[Refusal]:
    if state.is_terminal:
        return []
    inquiry = _inquire(state)
    offered = {naming.bare_name(state, action, chosen) for action, chosen in state.options.items()}
    refused: dict[str, Refusal] = {}
    for (first, chosen), reasons in inquiry.refusals().items():
        is_piece = chosen is not None and state.setup.layout.chooses_a_piece(first)
        if is_piece and not state.seen[chosen] >> state.current_player & 1:
            continue
        name = naming.bare_name(state, first, chosen)
        if name not in offered:
            label = naming.label(state, first, chosen, state.current_player)
            found = list(_give_reasons(state, inquiry, (first, chosen), reasons))
            refused.setdefault(name, {"name": name, "label": label, "reasons": found})
    return list(refused.values())


def prices(state: "BaseState") -> dict[int, list[Price]]:
    if state.is_terminal:
        return {}
    inquiry, layout, found = _inquire(state), state.setup.layout, {}
    for action, chosen in state.options.items():
        about = layout.range_of(action)
        ways = inquiry.open_ways((about["first"], chosen if about["type"] else None))
        if not any(way.has_secret_price for way in ways):
            purses = dict.fromkeys(purse for way in ways for purse, due in way.charges.items() if due)
            if purses:
                found[action] = [_price_range(state, purse, ways) for purse in purses]
    return found


def _price_range(state: "BaseState", purse: Purse, ways: list[Way]) -> Price:
    amounts = [way.charges.get(purse, 0) for way in ways]
    least, most = min(amounts), max(amounts)
    text = _in_units(state, purse, most)
    if least < most:
        text = f"{least if text[0].isdigit() else _in_units(state, purse, least)} to {text}"
    return {"counter": purse[0], "least": least, "most": most, "text": text}


def _in_units(state: "BaseState", purse: Purse, amount: int) -> str:
    layout, (counter, key) = state.setup.layout, purse
    if key is not None and (by := layout.counters[counter]["by"]):
        return f"{amount} {phrases.name_value(state, by, key, state.current_player)}"
    names = layout.catalog["counters"][counter]
    unit = names["name"] if amount == 1 else names["plural"]
    return f"{amount} {unit}" if unit[:1].isalnum() else f"{unit}{amount}"


def _give_reasons(state: "BaseState", inquiry: Inquiry, move: Move, remarks: list[int]) -> Iterator[Reason]:
    layout, nearest = state.setup.layout, inquiry.nearest_ways(move)
    for remark in remarks:
        if remark == HIDDEN_REASON:
            rule, file, line = layout.facts["sites"][layout.facts["frames"][state.question]["site"]]
            yield {
                "rule": rule,
                "text": "Something that you can't see prevents it.",
                "file": file,
                "line": line,
            }
            continue
        stopped = [way for way in nearest if remark in way.reasons]
        shortfalls = [
            way.shortfalls[remark] for way in stopped or inquiry.ways[move] if remark in way.shortfalls
        ]
        reasons = [layout.reason(remark)]
        if shortfalls:
            reasons[0]["text"] = _tell_shortfall(state, shortfalls)
            reasons += _find_surcharges(layout, min(shortfalls))
        for reason in reasons:
            if len(stopped) < len(nearest):
                reason["weight"] = "partial" if stopped else "incidental"
            yield reason


def _tell_shortfall(state: "BaseState", shortfalls: list[Shortfall]) -> str:
    least = min(shortfalls)
    cost = _in_units(state, least.purse, least.price)
    if any(other.price != least.price for other in shortfalls):
        cost = f"at least {cost}"
    if least.spendable == least.held:
        return f"It costs {cost}, and you have {least.held}."
    return f"It costs {cost}, and you can spend {max(least.spendable, 0)}."


def _find_surcharges(layout: Layout, shortfall: Shortfall) -> Iterator[Reason]:
    """The rules that raised the price."""
    for remark in dict.fromkeys(shortfall.raised_by):
        change = layout.change(remark)
        if change["change"] != "base":
            text = layout.catalog["rules"][change["rule"]]["text"] or "It raises the price."
            yield {"rule": change["rule"], "text": text, "file": change["file"], "line": change["line"]}


def _inquire(state: "BaseState") -> Inquiry:
    """Lists the options again, going on past each refusal so as to find the others too."""
    strict: set[tuple[int, Any]] = set()
    secret_remarks = frozenset(state.setup.layout.facts.get("secret_remarks", ()))  # older builds lack it
    while True:
        twin = state.engine.traced_copy(state)
        inquiry = twin.trace.inquiry = Inquiry(strict, secret_remarks)
        try:
            twin.options_for(state.question, state.locals)
        except FAULTS:  # a refusal was guarding a later line
            if inquiry.tighten():
                continue
        return inquiry
