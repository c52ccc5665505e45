"""An engine's plain values, as the language writes them.

as_literal(1, PLAYER)  # "seat_2"
"""

import re
from typing import Any

from rulewright.model.types import Base, Type


def as_literal(value: Any, type: Type) -> str:
    if value is None:
        return "nothing"
    if type.item is not None:
        return f"[{', '.join(as_literal(item, type.item) for item in value)}]"
    if type.is_region or type.base is Base.SHAPE:
        cells = value if isinstance(value, str) else " ".join(value)
        return f'"{cells}"' if cells else "nowhere"
    match type.base:
        case Base.PLAYER:
            return f"seat_{value + 1}"
        case Base.TRUTH:
            return "yes" if value else "no"
        case Base.ZONE:
            return re.sub(r" of seat (\d+)$", r" of seat_\1", value)
        case Base.NUMBER:
            return str(value)
    return value if re.fullmatch(r"[^\W\d]\w*", value) else f'"{value}"'
