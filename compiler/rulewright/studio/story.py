"""The log, and what has changed since a seat's latest move."""

from itertools import takewhile

from rulewright.play.news import condense_log
from rulewright.runtime.protocols import State
from rulewright.studio.problems import Json


def tell_story(state: State, before: State | None, seat: int) -> Json:
    """`before` is the game just before that move. The page marks what differs from its view then."""
    log = state.log(seat, causes=True)
    if before is None:
        return {"log": condense_log(log), "news": 0, "before": None}
    # The lines of a choice that was being made in secret are taken back, and told later.
    pairs = zip(before.log(seat, causes=True), log, strict=False)
    told = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    news = condense_log(log[told:])
    return {"log": condense_log(log[:told]) + news, "news": len(news), "before": before.view(seat)}
