"""The one path to points. Games, boards, projections and explanations all come here."""

from collections.abc import Iterable

from ..catalog.compass import Cell
from ..table.survey import bordered_cities, extent, is_complete
from ..table.table import Piece
from .moves import Award, Term
from .position import Position
from .ruleset import Rate


def strengths(position: Position, pieces: Iterable[Piece]) -> list[int]:
    counted = [0] * len(position.players)
    for piece in pieces:
        counted[piece.player] += position.strength(piece)
    return counted


def majority(position: Position, pieces: Iterable[Piece]) -> list[int]:
    return leaders(strengths(position, pieces))


def leaders(counted: list[int]) -> list[int]:
    most = max(counted)
    return [seat for seat, number in enumerate(counted) if number == most > 0]


def worth(position: Position, root: int) -> tuple[str, tuple[Term, ...], tuple[Cell, ...]]:
    """Return the rule, the sum and the tiles of a road, city, monastery or garden."""
    table, rules = position.table, position.rules
    feature, complete = table.part(root).feature, not table.gaps[root]
    tiles, marks = extent(table, root)
    rate = Rate(1, feature if complete else f"{feature}-unfinished")
    if feature == "city" and complete:
        small = len(tiles) == 2 and rules.options["small-city"] == "2"
        rate = Rate(1, "small-city") if small else Rate(2, "city")
    for rule_set in rules.rate:
        rate = rule_set.rate(feature, marks, complete) or rate
    terms: tuple[Term, ...] = (Term(len(tiles), "tile", rate.each),)
    if "shield" in marks:
        terms += (Term(marks.count("shield"), "shield", rate.each),)
    return rate.rule, terms, tiles


def feature_awards(position: Position, root: int, final: bool) -> list[Award]:
    """Return what an occupied road, city, monastery or garden pays."""
    pieces = position.table.standing[root]
    awards = []
    if owners := majority(position, pieces):
        rule, terms, tiles = worth(position, root)
        feature = position.table.part(root).feature
        awards.append(position.award(feature, rule, owners, terms, final, tiles, min(pieces).part))
    return awards + _bonuses(position, root, final)


def _bonuses(position: Position, root: int, final: bool) -> list[Award]:
    sets = position.rules.bonuses
    return [award for rules in sets for award in rules.bonuses(position, root, final)]


def _occupied(position: Position) -> list[int]:
    standing = position.table.standing
    return sorted(standing, key=lambda root: min(standing[root]))


def due_awards(position: Position) -> list[Award]:
    """Return what a board's completed features pay: their meeples show that it is still due."""
    complete = [root for root in _occupied(position) if is_complete(position.table, root)]
    return [award for root in complete for award in feature_awards(position, root, False)]


def final_awards(position: Position) -> list[Award]:
    """Return the end scoring."""
    table, fields = position.table, []
    awards: list[Award] = []
    for root in _occupied(position):
        feature = table.part(root).feature
        if feature == "field":
            fields.append(root)
        elif table.gaps[root] and feature in position.rules.stands_on:
            awards += feature_awards(position, root, True)
    if position.rules.options["farmers"] != "none":
        awards += [award for award, _ in farm_awards(position)]
        awards += [award for root in fields for award in _bonuses(position, root, True)]
    return awards + [
        award for rules in position.rules.sets for award in rules.final_awards(position)
    ]


def farm_rate(position: Position, pieces: Iterable[Piece], player: int) -> int:
    usual = 4 if position.rules.options["farmers"] == "original" else 3
    return usual + sum(rules.farm_bonus(pieces, player) for rules in position.rules.farm_bonus)


def farm_rule(position: Position) -> str:
    farmers = position.rules.options["farmers"]
    return "field" if farmers == "2014" else f"farmers-{farmers}"


def farm_awards(position: Position) -> list[tuple[Award, dict[int, list[int]]]]:
    """Return each award to farmers, with the fields that it is for and the cities of each."""
    table = position.table
    cities = {
        root: [city for city in bordered_cities(table, root) if not table.gaps[city]]
        for root in _occupied(position)
        if table.part(root).feature == "field"
    }
    if position.rules.options["farmers"] == "original":
        return _by_city(position, cities)
    return _by_field(position, cities)


def _by_field(
    position: Position, cities: dict[int, list[int]]
) -> list[tuple[Award, dict[int, list[int]]]]:
    standing = position.table.standing
    once = position.rules.options["farmers"] == "once-per-city"
    claims = [
        (field, seat, farm_rate(position, standing[field], seat))
        for field in cities
        for seat in majority(position, standing[field])
    ]
    paid: set[tuple[int, int]] = set()
    shares: dict[tuple[int, int, tuple[int, ...]], list[int]] = {}
    # A city that pays a player only once does so through their best field.
    for field, seat, rate in sorted(claims, key=lambda claim: -claim[2]):
        counted = tuple(city for city in cities[field] if not (once and (seat, city) in paid))
        paid.update((seat, city) for city in counted)
        shares.setdefault((field, rate, counted), []).append(seat)
    awards = []
    for (field, rate, counted), seats in shares.items():
        rule = farm_rule(position) if rate == 3 else "pig"
        terms, tiles = (Term(len(counted), "city", rate),), extent(position.table, field)[0]
        award = position.award("field", rule, seats, terms, True, tiles, min(standing[field]).part)
        awards.append((award, {field: list(counted)}))
    return awards


def _by_city(
    position: Position, cities: dict[int, list[int]]
) -> list[tuple[Award, dict[int, list[int]]]]:
    table = position.table
    suppliers: dict[int, list[int]] = {}
    for field, bordered in cities.items():
        for city in bordered:
            suppliers.setdefault(city, []).append(field)
    awards = []
    for city, fields in suppliers.items():
        pieces = [piece for field in fields for piece in table.standing[field]]
        by_rate: dict[int, list[int]] = {}
        for seat in majority(position, pieces):
            by_rate.setdefault(farm_rate(position, pieces, seat), []).append(seat)
        for rate, seats in by_rate.items():
            terms, tiles = (Term(1, "city", rate),), extent(table, city)[0]
            farmer = min(piece for piece in pieces if piece.player in seats).part
            award = position.award("field", farm_rule(position), seats, terms, True, tiles, farmer)
            awards.append((award, {field: [city] for field in fields}))
    return awards
