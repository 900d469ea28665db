"""The set-up of a JCloisterZone save. It switches single elements; we play whole expansions."""

import re
from collections.abc import Collection
from typing import Any

from ...findings import Finding, refusal
from ...rules.registration import EXPANSIONS
from ...rules.setups import rulebook
from ...syntax.reader import shown, whole
from .jcz_names import names
from .translation import Translation

OLDEST = 5  # their version that brought this format


def check_version(data: dict[str, Any], out: Translation) -> None:
    for key in ("appVersion", "version"):
        major = re.match(r"\d{1,4}", str(data.get(key)))
        with out.reading((key,)):
            if major and int(major[0]) < OLDEST:
                raise refusal("unsupported.version", version=shown(data[key]), oldest=OLDEST)


def set_up(setup: dict[str, Any], seen: Collection[str], out: Translation) -> None:
    """Translate the set-up. `seen` are the marks and their figures that came onto the table."""
    game, theirs = out.game, names()
    sets, on = _sets(setup, out), _elements(setup, out)
    if out.reader.failed:
        return
    game["expansions"] = [name for name in EXPANSIONS if _is_played(name, sets, on, seen, out)]
    game["tiles-only"] = sorted(sets - {*game["expansions"]})

    rules = game["rules"] = {} if "farmers" in on else {"farmers": "none"}
    for name in game["expansions"]:
        rules |= theirs.options[name]
    rules |= {"solo": "allowed"} if len(game["players"]) == 1 else {}
    for name, value in (setup.get("rules") or {}).items():
        with out.reading(("setup", "rules", name)):
            if name not in theirs.rules:
                raise out.unsupported("rule", name)
            rules[theirs.rules[name]] = "beside-meeple" if value == "next-follower" else value
    start = rulebook(game["expansions"]).box.start.id
    laid = [(theirs.tiles.get(t["tile"]), t["x"], t["y"], t["rotation"]) for t in setup["start"]]
    if laid != [(start, "0", "0", "0")]:
        raise out.unsupported("start", [tile["tile"] for tile in setup["start"]])


def _sets(setup: dict[str, Any], out: Translation) -> set[str]:
    """Count the base boxes, and return the expansions whose tiles are in the deck."""
    sets, game, theirs = set(), out.game, names()
    for name, copies in setup["sets"].items():
        with out.reading(("setup", "sets", name)):
            known = name.partition(":")[0]
            if known == "basic":
                game["boxes"] = game.get("boxes", 0) + whole(copies)
            elif known not in theirs.sets:
                raise out.unsupported("tile-set", name)
            elif whole(copies) != 1:
                raise out.unsupported("tile-set", f"{name} × {copies}")
            else:
                sets.add(theirs.sets[known])
    if "boxes" not in game:
        raise out.unsupported("tile-set", "basic × 0")
    return sets


def _elements(setup: dict[str, Any], out: Translation) -> set[str]:
    """Return their elements that are on."""
    theirs = names()
    on = {name: n for name, n in setup["elements"].items() if n not in (False, "0", None)}
    known = {"farmers", *theirs.idle, *(name for own in theirs.elements.values() for name in own)}
    for name, number in ({"small-follower": "0"} | on).items():
        with out.reading(("setup", "elements", name)):
            if name not in (*known, "small-follower"):
                raise out.unsupported("element", name)
            if number not in (("7",) if name == "small-follower" else (True, "1")):
                raise out.unsupported("element", f"{name} × {number}")
    return set(on)


def _is_played(
    name: str, sets: set[str], on: set[str], seen: Collection[str], out: Translation
) -> bool:
    """Say whether an expansion's rules are on. Refuse a part that neither answer would score."""
    theirs, path = names(), ("setup", "elements")
    elements = theirs.elements[name]
    if not elements:
        return name in sets
    own_on = on.intersection(elements)
    if not own_on:
        return False
    acting = {theirs.marks[word] for word in seen if word in theirs.marks} | theirs.always
    unwanted = [element for element in elements if element in acting and element not in on]
    needed = own_on & {*acting, *seen}
    lacks_tiles = name not in sets and EXPANSIONS[name].tiles != "none"
    if unwanted and needed:
        finding = Finding("unsupported.part", name=name, on=sorted(needed), off=unwanted)
    elif unwanted:
        finding = Finding("import-differs.narrowed", name=name, on=sorted(own_on))
    elif lacks_tiles or len(own_on) < len(elements):
        finding = Finding("import-differs.widened", name=name)
    else:
        return True
    out.reader.note(finding, path)
    return not unwanted
