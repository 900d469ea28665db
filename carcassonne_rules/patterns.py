"""Regular expressions that are compiled when first used, since most runs use few of them."""

import re
from typing import AnyStr, cast


class _Uncompiled:
    def __init__(self, source: str | bytes) -> None:
        self._source = source

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        found = getattr(re.compile(self._source), name)
        setattr(self, name, found)
        return found


def pattern(source: AnyStr) -> re.Pattern[AnyStr]:
    """Return what has the methods of a compiled pattern. It is none to the functions of `re`."""
    return cast("re.Pattern[AnyStr]", _Uncompiled(source))
