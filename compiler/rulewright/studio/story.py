"""The log, and what has changed since a seat's latest move."""

from rulewright.play.news import condensed
from rulewright.runtime.protocols import State
from rulewright.studio.problems import Json


def story(state: State, before: State | None, seat: int) -> Json:
    """`before` is the game just before that move. The page marks what differs from its view then."""
    log = state.log(seat)
    if before is None:
        return {"log": condensed(log), "news": 0, "before": None}
    told = len(before.log(seat))
    news = condensed(log[told:])
    return {"log": condensed(log[:told]) + news, "news": len(news), "before": before.view(seat)}
