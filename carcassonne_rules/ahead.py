"""Slow work whose result never changes, which a program may have done ahead."""

from collections.abc import Callable, MutableMapping
from io import BytesIO
from typing import TypeVar

T = TypeVar("T")
_store: MutableMapping[str, bytes] | None = None


def keep_work_in(store: MutableMapping[str, bytes] | None) -> None:
    """Take parsed catalogs, tile sets and tile layouts from a mapping, and add those it lacks.

    The values are pickles, so give only a store that this same package has filled. None ends it.
    """
    global _store
    _store = store


def ahead(key: str, work: Callable[[], T]) -> T:
    """Return what `work` does. It must be a tree of values, with no cycle."""
    if _store is None:
        return work()
    import pickle

    if key not in _store:
        pickler = pickle.Pickler(written := BytesIO())
        pickler.fast = True  # with no references, like values are like bytes, and pack well
        pickler.dump(work())
        _store[key] = written.getvalue()
    result: T = pickle.loads(_store[key])
    return result
