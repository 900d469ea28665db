"""A program's own data into what the parser would have made of it: dicts, lists and strings."""

from collections.abc import Mapping, Sequence
from numbers import Real

from ..findings import refusal
from .limits import MAX_DEPTH, MAX_VALUES, TEXT_PER_VALUE
from .spelling import as_text


def as_parsed(data: object) -> object:
    """Return a copy in which numbers are text and tuples are lists. Holds the limits on a file."""
    values = 0

    def copied(value: object, depth: int) -> object:
        nonlocal values
        values += 1 + (len(value) // TEXT_PER_VALUE if isinstance(value, str) else 0)
        if values > MAX_VALUES:
            raise refusal("too-large.values", limit=MAX_VALUES)
        if isinstance(value, str):
            return str.__str__(value)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int | Real):
            return _digits(value)
        if hasattr(value, "isoformat"):  # a date, as other readers of YAML make them
            return str(value)
        if depth >= MAX_DEPTH:
            raise refusal("too-large.depth", limit=MAX_DEPTH)
        if isinstance(value, Mapping):
            pairs = {str(copied(k, depth + 1)): copied(v, depth + 1) for k, v in value.items()}
            if len(pairs) < len(value):
                raise refusal("repeated-key", key=next(k for k in value if not isinstance(k, str)))
            return pairs
        if isinstance(value, Sequence) and not isinstance(value, bytes):
            return [copied(item, depth + 1) for item in value]
        if hasattr(value, "tolist"):  # an array
            return copied(value.tolist(), depth + 1)
        raise refusal("bad-value.data", value=type(value).__name__)

    return copied(data, 0)


def _digits(number: int | Real) -> str:
    try:
        return as_text(number)
    except ValueError:  # more digits than Python will write out
        raise refusal("too-large.values", limit=MAX_VALUES) from None
