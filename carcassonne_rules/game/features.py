"""Read-only views of the figures and features on a table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, get_args

from ..rules.moves import Award, Figure, Term
from ..rules.position import Position
from ..rules.scoring import farm_awards, farm_rate, feature_awards, majority, term_of, worth
from ..table.survey import all_open_edges, completed_cities, extent, is_complete, named_open_edges
from ..table.table import Piece
from ..vocabulary import Cell, FeatureKind, Side

SCORING: tuple[FeatureKind, ...] = get_args(FeatureKind)
_new = tuple.__new__  # which skips a Python-level call


class Payouts(Mapping[str, int]):
    """Points by player. Unlike a read-only view of a dict, it can be hashed and pickled."""

    def __init__(self, points: Mapping[str, int]) -> None:
        self._points = dict(points)

    def __getitem__(self, player: str) -> int:
        return self._points[player]

    def __iter__(self) -> Iterator[str]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __hash__(self) -> int:
        return hash(frozenset(self._points.items()))

    def __repr__(self) -> str:
        return repr(self._points)

    def copy(self) -> dict[str, int]:
        return dict(self._points)


_NO_PAYOUTS = Payouts({})
_NO_NAMES: tuple[str, ...] = ()
_NO_FIGURES: tuple[Figure, ...] = ()


class Feature(NamedTuple):
    """A road, city, monastery, garden or field, named by one of its parts (`at`, `spot`).

    `points` is what it pays each owner: now if complete, else if the game ended now. In a game,
    the owners of a feature that has been scored are those whom it paid. With no
    owner, it is what it would pay one. Where owners get different sums, as with a pig, it is the
    least of them, and `payouts` has each.
    """

    feature: FeatureKind
    at: Cell
    spot: str
    tiles: tuple[Cell, ...]
    complete: bool
    open_edges: tuple[tuple[Cell, Side], ...]
    figures: tuple[Figure, ...]
    owners: tuple[str, ...]
    points: int
    payouts: Mapping[str, int]
    rule: str
    terms: tuple[Term, ...]


def figure_of(position: Position, piece: Piece) -> Figure:
    at = position.table.home[piece.part].at
    return _new(Figure, (position.players[piece.player], piece.kind, at, piece.spot))


class Payments:
    """What each feature of a position pays or has paid, bonuses apart."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @cached_property
    def farms(self) -> list[tuple[Award, dict[int, list[int]]]]:
        return farm_awards(self.position)

    @cached_property
    def past(self) -> dict[int | None, Award]:
        """The last award that each feature has paid."""
        awards = [award for award in self.position.awards if award.feature in SCORING]
        return {root_of(self.position, award): award for award in awards}

    def of(self, root: int) -> list[Award]:
        position, table = self.position, self.position.table
        feature, pieces = table.parts[root].feature, table.standing.get(root, ())
        if not pieces:
            # An award by another rule was for a figure that left before the feature was complete.
            paid_in_full = root in self.past and self.past[root].rule == worth(position, root)[0]
            return [self.past[root]] if paid_in_full else []
        if feature != "field":
            paid = feature_awards(position, root, not is_complete(table, root))
            return [award for award in paid if award.feature == feature]
        here = {position.players[piece.player] for piece in pieces}
        return [
            award._replace(players=tuple(name for name in award.players if name in here))
            for award, fields in self.farms
            if root in fields and here.intersection(award.players)
        ]


def root_of(position: Position, award: Award) -> int | None:
    if award.at is None or award.spot is None:
        return None
    laid = position.table.tiles[award.at]
    return position.table.root[laid.first + laid.face.part_named[award.spot]]


def all_features(position: Position) -> tuple[Feature, ...]:
    payments, root, edges = Payments(position), position.table.root, all_open_edges(position.table)
    parts = scoring_parts(position, range(len(root)))
    return tuple([feature_of(payments, part, edges.get(root[part], ())) for part in parts])


def feature_of(
    payments: Payments, part: int, edges: Sequence[tuple[Cell, Side]] | None = None
) -> Feature:
    position = payments.position
    table = position.table
    laid, root = table.home[part], table.root[part]
    feature, pieces = table.parts[part].feature, table.standing.get(root, ())
    if feature == "field":
        cities = completed_cities(table, root)
        each, rule = farm_rate(position, (root,))
        tiles = extent(table, root)[0]
        terms: tuple[Term, ...] = (term_of(len(cities), "city", each),)
    else:
        rule, terms, tiles = worth(position, root)
    payouts, owners, figures = _NO_PAYOUTS, _NO_NAMES, _NO_FIGURES
    if pieces or root in payments.past:
        awards = payments.of(root)
        paid = _paid(position, awards, pieces)
        payouts, owners = Payouts(paid), tuple(paid)
        if pieces:
            figures = tuple([figure_of(position, piece) for piece in sorted(pieces)])
        if owners and feature == "field":
            worst_paid = min(owners, key=paid.__getitem__)
            least = [award for award in awards if worst_paid in award.players]
            rule = least[0].rule if least else rule
            terms = merged([term for award in least for term in award.terms])
            terms = terms or (Term(0, "city", each),)
    points = 0
    for term in terms:
        points += term.number * term.each
    complete = not table.gaps[root] and feature != "field"
    edges = tuple(named_open_edges(table, root) if edges is None else edges)
    values = (
        feature, laid.at, laid.face.spots[part - laid.first], tiles, complete, edges, figures,
        owners, points, payouts, rule, terms,
    )  # fmt: skip
    return _new(Feature, values)


def _paid(position: Position, awards: list[Award], pieces: Sequence[Piece]) -> dict[str, int]:
    """Return each owner's points, in turn order."""
    paid: dict[str, int] = {}
    for award in awards:
        for name in award.players:
            paid[name] = paid.get(name, 0) + award.points
    if not paid:
        return {position.players[seat]: 0 for seat in majority(position, pieces)}
    return {name: paid[name] for name in position.players if name in paid}


def merged(terms: list[Term]) -> tuple[Term, ...]:
    numbers: dict[tuple[str, int], int] = {}
    for number, what, each in terms:
        numbers[what, each] = numbers.get((what, each), 0) + number
    return tuple(Term(number, what, each) for (what, each), number in numbers.items())


def scoring_parts(position: Position, parts: range) -> list[int]:
    """Return one of these parts for each feature that could score in this game."""
    table, scoring = position.table, {*position.book.stands_on, "field"}
    first = dict(zip(reversed(table.root[parts.start : parts.stop]), reversed(parts), strict=True))
    return [part for part in sorted(first.values()) if table.parts[part].feature in scoring]
