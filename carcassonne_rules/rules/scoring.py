"""The one path to points. Games, boards, projections and explanations all come here."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from ..table.survey import completed_cities, extent, is_complete
from ..table.table import Piece
from ..vocabulary import Cell
from .figures import CORNER_KINDS
from .moves import Award, Term
from .position import Position
from .ruleset import Rate

FarmAward = tuple[Award, dict[int, list[int]]]
_FARM_RATES = {
    "2014": Rate(3, "field"),
    "original": Rate(4, "farmers-original"),
    "once-per-city": Rate(3, "farmers-once-per-city"),
    "none": Rate(0, "farmers-none"),
}


term_of = lru_cache(maxsize=1024)(Term)  # the same few come again and again


def strengths(position: Position, pieces: Iterable[Piece]) -> list[int]:
    counted = [0] * len(position.players)
    for piece in pieces:
        counted[piece.player] += position.book.figures[piece.kind].strength(position, piece)
    return counted


def majority(position: Position, pieces: Sequence[Piece]) -> list[int]:
    if len(pieces) == 1:  # as it mostly is
        piece = pieces[0]
        return [piece.player] if position.book.figures[piece.kind].strength(position, piece) else []
    return leaders(strengths(position, pieces))


def leaders(counted: list[int]) -> list[int]:
    most = max(counted)
    return [seat for seat, number in enumerate(counted) if number == most > 0]


@cache
def _plain_rate(feature: str, complete: bool) -> Rate:
    if not complete:
        return Rate(1, f"{feature}-unfinished")
    return Rate(2 if feature == "city" else 1, feature)


def worth(position: Position, root: int) -> tuple[str, tuple[Term, ...], tuple[Cell, ...]]:
    """Return the rule, the sum and the tiles of a road, city, monastery or garden."""
    table, book = position.table, position.book
    feature, complete = table.parts[root].feature, not table.gaps[root]
    tiles, marks = extent(table, root)
    rate = _plain_rate(feature, complete)
    if feature == "city" and complete and len(tiles) == 2 and book.options["small-city"] == "2":
        rate = Rate(1, "small-city")
    for rule_set in book.rate:
        rate = rule_set.rate(position, feature, marks, complete) or rate
    terms: tuple[Term, ...] = (term_of(len(tiles), "tile", rate.each),)
    if "shield" in marks:
        terms += (term_of(marks.count("shield"), "shield", rate.each),)
    return rate.rule, terms, tiles


def feature_awards(position: Position, root: int, final: bool) -> list[Award]:
    """Return what an occupied road, city, monastery or garden pays, or a field that is due."""
    pieces = position.table.standing[root]
    awards = []
    if position.book.field_awards and (due := _own_field_awards(position, root, False)):
        awards = [award._replace(final=final) for award in due]
    elif owners := majority(position, pieces):
        rule, terms, tiles = worth(position, root)
        feature = position.table.parts[root].feature
        awards.append(position.award(feature, rule, owners, terms, final, tiles, min(pieces).part))
    return awards + _bonuses(position, root, final) if position.book.bonuses else awards


def _own_field_awards(position: Position, root: int, at_end: bool) -> list[Award] | None:
    """Return None unless this is a field that some rule set scores in a way of its own."""
    for rule_set in (
        position.book.field_awards if position.table.parts[root].feature == "field" else ()
    ):
        if (awards := rule_set.field_awards(position, root, at_end)) is not None:
            return awards
    return None


def clear_scored(position: Position, root: int) -> None:
    """Send home the figures of a feature that has been scored in play."""
    pieces = position.table.standing[root]
    for rule_set in position.book.scored:
        rule_set.scored(position, pieces)
    for piece in pieces:
        if piece.kind not in CORNER_KINDS:
            position.send_home(piece)


def _bonuses(position: Position, root: int, final: bool) -> list[Award]:
    sets = position.book.bonuses
    return [award for rule_set in sets for award in rule_set.bonuses(position, root, final)]


def _occupied(position: Position) -> list[int]:
    firsts = sorted([(min(pieces), root) for root, pieces in position.table.standing.items()])
    return [root for _, root in firsts]


def due_features(position: Position) -> list[int]:
    """Return the features whose meeples show that they have yet to be scored in play."""
    table, may_be_field = position.table, position.book.field_awards
    return [
        root
        for root in _occupied(position)
        if is_complete(table, root) or (may_be_field and _own_field_awards(position, root, False))
    ]


def due_awards(position: Position, final: bool = False) -> list[Award]:
    due = due_features(position)
    return [award for root in due for award in feature_awards(position, root, final)]


def final_awards(position: Position) -> list[Award]:
    """Return the end scoring."""
    return end_awards(position, _occupied(position)) + other_end_awards(position)


def end_awards(position: Position, roots: Iterable[int]) -> list[Award]:
    """Return what some occupied features pay at the end. Fields that are rivals come together."""
    table, book, fields = position.table, position.book, []
    awards: list[Award] = []
    for root in roots:
        feature = table.parts[root].feature
        if feature == "field":
            own = _own_field_awards(position, root, True) if book.field_awards else None
            if own is None:
                fields.append(root)
            else:
                awards += own
        elif table.gaps[root] and feature in book.stands_on:
            awards += feature_awards(position, root, True)
    if fields and book.options["farmers"] != "none":
        awards += [award for award, _ in _farm_awards(position, fields)]
        for root in fields if book.bonuses else ():
            awards += _bonuses(position, root, True)
    return awards


def other_end_awards(position: Position) -> list[Award]:
    """Return the end-of-game awards that belong to no one feature."""
    return [award for own in position.book.final_awards for award in own.final_awards(position)]


def farm_rate(
    position: Position,
    fields: Sequence[int] = (),
    player: int | None = None,
    plain: Rate | None = None,
) -> Rate:
    """Return what a city pays a player, or any farmer, by way of the fields that count for it."""
    rate = plain or _FARM_RATES[position.book.options["farmers"]]
    for rule_set in position.book.farm_rate:
        rate = rule_set.farm_rate(position, rate, fields, player)
    return rate


def farm_awards(position: Position) -> list[FarmAward]:
    """Return each award for a field, with the fields that it is for and the cities of each."""
    table, usual, awards = position.table, [], []
    for root in _occupied(position):
        if (at_end := _own_field_awards(position, root, True)) is not None:
            cities = completed_cities(table, root)
            due = _own_field_awards(position, root, False) or []
            awards += [(award, {root: cities}) for award in (*due, *at_end)]
        elif table.parts[root].feature == "field":
            usual.append(root)
    return awards + _farm_awards(position, usual)


def _farm_awards(position: Position, fields: list[int]) -> list[FarmAward]:
    table = position.table
    cities = {root: completed_cities(table, root) for root in fields}
    if position.book.options["farmers"] == "original":
        return _by_city(position, cities)
    return _by_field(position, cities)


def _by_field(position: Position, cities: dict[int, list[int]]) -> list[FarmAward]:
    standing = position.table.standing
    once = position.book.options["farmers"] == "once-per-city"
    claims = [
        (field, seat, farm_rate(position, (field,), seat))
        for field in cities
        for seat in majority(position, standing[field])
    ]
    paid: set[tuple[int, int]] = set()
    shares: dict[tuple[int, Rate, tuple[int, ...]], list[int]] = {}
    # A city that pays a player only once does so through their best field.
    for field, seat, rate in sorted(claims, key=lambda claim: -claim[2].each):
        counted = tuple(cities[field])
        if once:
            counted = tuple(city for city in counted if (seat, city) not in paid)
            paid.update((seat, city) for city in counted)
        shares.setdefault((field, rate, counted), []).append(seat)
    awards = []
    for (field, rate, counted), seats in shares.items():
        terms, tiles = (term_of(len(counted), "city", rate.each),), extent(position.table, field)[0]
        farmer = min(standing[field]).part
        award = position.award("field", rate.rule, seats, terms, True, tiles, farmer)
        awards.append((award, {field: list(counted)}))
    return awards


def _by_city(position: Position, cities: dict[int, list[int]]) -> list[FarmAward]:
    table, rule = position.table, farm_rate(position).rule
    suppliers: dict[int, list[int]] = {}
    for field, bordered in cities.items():
        for city in bordered:
            suppliers.setdefault(city, []).append(field)
    awards = []
    for city, fields in suppliers.items():
        pieces = [piece for field in fields for piece in table.standing[field]]
        by_rate: dict[int, list[int]] = {}
        for seat in majority(position, pieces):
            by_rate.setdefault(farm_rate(position, fields, seat).each, []).append(seat)
        for rate, seats in by_rate.items():
            terms, tiles = (Term(1, "city", rate),), extent(table, city)[0]
            farmer = min(piece for piece in pieces if piece.player in seats).part
            award = position.award("field", rule, seats, terms, True, tiles, farmer)
            awards.append((award, {field: [city] for field in fields}))
    return awards
