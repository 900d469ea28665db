"""A photograph into what the page needs to show it and to ask about it."""

import re
from collections.abc import Mapping

from .. import Finding, InvalidInputError
from ..text import Fields, Words
from .documents import Data

MAX_BYTES = 30_000_000  # as in `photo`, which is loaded only when it is needed


def _numbers(query: Mapping[str, str], key: str) -> list[int]:
    text = query.get(key, "")
    if not re.fullmatch(r"(-?[0-9]{1,9}(,|$))*", text):
        raise InvalidInputError([Finding("bad-value.type", value=text, wanted=f"{key}=1,2")])
    return [int(number) for number in text.split(",") if number]


def _picture(body: bytes, query: Mapping[str, str]) -> bytes | memoryview:
    """With a `width`, the body is the red, green, blue and alpha of each pixel, row by row."""
    width = Fields({"width": query.get("width")}, ["width"]).count("width")
    if width is None:
        return body
    if not width or not body or len(body) % (4 * width):
        raise InvalidInputError([Finding("not-a-picture.damaged")])
    return memoryview(body).cast("B", (len(body) // (4 * width), width, 4))


def scanned(body: bytes, query: Mapping[str, str], say: Words) -> Data:
    try:
        from ..photo import scan
    except ModuleNotFoundError:
        raise InvalidInputError([Finding("usage.photo")]) from None
    numbers = _numbers(query, "corners")
    corners = list(zip(numbers[::2], numbers[1::2], strict=False)) if numbers else None
    expansions = [name for name in query.get("expansions", "").split(",") if name]
    reading = scan(_picture(body, query), expansions, corners=corners)
    right, bottom = (max(cell.at[axis] for cell in reading.cells) for axis in (0, 1))
    cells = [(x, y) for y in range(-1, bottom + 2) for x in range(-1, right + 2)]
    return reading.to_dict(say.language) | {
        "grid": [{"at": at, "corners": reading.corners(at)} for at in cells],
        "findings": [one.to_dict(say.lang) for one in reading.findings if one.code == "not-read"],
    }
