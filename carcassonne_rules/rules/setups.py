"""The names and values of a set-up, checked and spelt as we write them."""

from collections.abc import Iterable, Mapping

from ..catalog.tileset import TileSet
from ..findings import Finding, error_for, refusal, suggesting
from ..syntax import reader as read
from ..syntax.limits import MAX_BOXES
from ..syntax.spelling import as_text, term
from .players import listed_names
from .registration import EXPANSIONS, everything
from .rulebook import Rulebook, Setup, rulebook_of


def rulebook(
    expansions: object = (),
    rules: object = None,
    boxes: object = 1,
    tiles_only: object = (),
    tilesets: object = (),
) -> Rulebook:
    """Return the rulebook for a set-up. Raises for a name or a value that is not known."""
    names = expansion_names(expansions)
    mixed = tuple(name for name in mixed_in_names(tiles_only) if name not in names)
    chosen = tuple(chosen_options(rules).items())
    return rulebook_of(Setup(names, chosen, box_count(boxes), mixed, own_tilesets(tilesets)))


def expansion_names(names: object) -> tuple[str, ...]:
    written, known = listed_names(names, "expansions"), list(EXPANSIONS)
    if not written:
        return ()
    faults = [
        suggesting(Finding("unknown-expansion", value=name, known=known), name, known)
        for name in written
        if term(name) not in (*known, "base", "none")
    ]
    if faults:
        raise error_for(*faults)
    return tuple(dict.fromkeys(term(name) for name in written if term(name) in known))


def mixed_in_names(names: object) -> tuple[str, ...]:
    mixed = expansion_names(names)
    for name in mixed:
        if EXPANSIONS[name].tiles != "mix-in":
            raise refusal("unknown-expansion.tiles-only", value=name)
    return mixed


def known_options() -> dict[str, tuple[str, ...]]:
    """Return every option with its values, the default first."""
    return {name: values for one in everything() for name, values in one.options.items()}


def chosen_options(rules: object) -> dict[str, str]:
    if not rules:
        return {}
    if not isinstance(rules, Mapping):
        raise refusal("bad-value.type", value=repr(rules), wanted='{"farmers": "original"}')
    return dict(option(read.text(name), value) for name, value in rules.items())


def option(name: str, value: object) -> tuple[str, str]:
    """Return an option and its value as we write them."""
    options, known, chosen = known_options(), term(name), term(as_text(value))
    if known not in options:
        finding = Finding("unknown-rule", value=name, known=list(options))
        raise error_for(suggesting(finding, name, options))
    if chosen not in options[known]:
        finding = Finding(
            "unknown-rule.value", option=known, value=read.shown(value), known=options[known]
        )
        raise error_for(suggesting(finding, chosen, options[known]))
    return known, chosen


def box_count(value: object) -> int:
    boxes = read.whole(value)
    if boxes < 1:
        raise refusal("bad-value.boxes", value=boxes)
    if boxes > MAX_BOXES:
        raise refusal("too-large.items", key="boxes", limit=MAX_BOXES)
    return boxes


def own_tilesets(tilesets: object) -> tuple[TileSet, ...]:
    given = tuple(tilesets) if isinstance(tilesets, Iterable) else (tilesets,)
    if not all(isinstance(tileset, TileSet) for tileset in given):
        raise refusal("bad-value.type", value=repr(tilesets), wanted='[load_tileset("own.yaml")]')
    return given
