"""Says how a secret gets out, and what to write instead."""

from typing import assert_never

from rulewright.check.errors import CheckError
from rulewright.check.lints.secrets.flows import EVERYONE, Leak, Use
from rulewright.check.lints.secrets.zones import CARRIERS

_IF_MEANT = "`reveal` it first, if that is meant."
_IF_TEST_IS_MEANT = "If that is meant, `reveal` the pieces, before this line or under it."


def describe_leak(leak: Leak) -> CheckError:
    source, at = leak.secret.at, leak.at
    is_here = source.origin == at.origin and at.start <= source.start < at.end
    related = [] if is_here or leak.use is Use.ROLLED else [("The secret comes from here", source)]
    message, hint = _explain_leak(leak)
    return CheckError("secret-shown", message, at, hint, related)


def _explain_leak(leak: Leak) -> tuple[str, str]:
    home = CARRIERS if leak.secret.home == CARRIERS else f"`{leak.secret.home}`"
    match leak.use:
        case Use.OFFERED:
            place = f"`{leak.secret.at.text}`" if leak.secret.is_plain else home
            looked_at = (leak.secret.at if leak.secret.is_plain else leak.at).text
            hint = f"Put `look at {looked_at}` first, or choose `at random` or `without looking`."
            return f"The player can't see {place}, and choosing there would show it.", hint
        case Use.OPTIONS | Use.WITHHELD:
            message = (
                f"What a player may do here depends on a secret from {home}, so their options give it away."
            )
            return message, "If they may know it, have them `look at` the pieces first, or `reveal` those."
        case Use.TESTED:
            return f"Everyone sees what this leads to, so it shows a secret from {home}.", _IF_TEST_IS_MEANT
        case Use.ACTOR:
            message = f"Everyone sees who acts and who is asked, so this shows a secret from {home}."
            return message, "Have every player act alike, or `reveal` the pieces if that is meant."
        case Use.TOLD | Use.KEPT | Use.PASSED:
            return f"Everyone sees what this comes to, so it shows a secret from {home}.", _IF_MEANT
        case Use.COUNTED:
            readers = "Everyone" if leak.audience == EVERYONE else "Its owner"
            return f"{readers} can read `{leak.about}`, so this shows a secret from {home}.", _IF_MEANT
        case Use.CREATED:
            return f"Everyone sees a piece being created, so this shows a secret from {home}.", _IF_MEANT
        case Use.ROLLED:
            message = "Everyone sees what chance picks and what is created, so this piece is no secret."
            return (
                message,
                "Deal it from a shuffled pile instead. If all may know it, `reveal` the new piece.",
            )
        case Use.PLAYED:
            return f"Everyone sees what this piece does, so it shows a secret from {home}.", _IF_MEANT
        case Use.TRIGGERED:
            message = f"When this acts, it shows the others that the card is in {home}."
            hint = (
                "Begin with `reveal this`, if that is meant. If it never lies there, give the zone `holds`."
            )
            return message, hint
        case Use.ASKED:
            hint = f"Ask every time instead, in a rule: `may choose a guard in {leak.secret.home}:`."
            return f"Being asked this shows the others that the card is in {home}.", hint
        case _:
            assert_never(leak.use)
