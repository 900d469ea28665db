"""Read a board: its tiles or grid, its figures, and the pieces that expansions add."""

from collections.abc import Iterable
from typing import Any

from ..catalog.compass import Cell
from ..catalog.spots import part_at, spelled
from ..catalog.tiles import Face
from ..findings import CarcassonneError, Finding, Path, refusal
from ..game.board import Board
from ..game.inspection import check_figure, inspect, lay_out, take_from_supplies
from ..rules.position import Position
from ..rules.princess_and_dragon import DRAGON, FAIRY, Fairy
from ..rules.rulebook import seat_of
from ..rules.tower import PRISONERS, TOWERS, Prisoner
from ..rules.traders_and_builders import GOODS, WARES
from ..syntax import reader as read
from ..syntax.limits import MAX_FIGURES, MAX_TILES
from ..syntax.reader import Entry
from ..table.table import Laid, Piece
from .games import FIGURES, figure_kind, read_face
from .grids import read_grid
from .setup import SETUP_KEYS, Setup, by_player, points_by_player

FORMAT = "carcassonne-board/1"
EXTRAS = {
    "goods": "traders-and-builders",
    "dragon": "princess-and-dragon",
    "fairy": "princess-and-dragon",
    "towers": "tower",
    "prisoners": "tower",
}
BOARD_KEYS = ("tiles", "grid", "figures", "scores", "partial", *SETUP_KEYS, *EXTRAS, "$schema")
TILE_KEYS = ("tile", "at", "rotation")
FIGURE_KEYS = ("player", "at", *FIGURES)


class BoardReader:
    def __init__(self, top: Entry, setup: Setup) -> None:
        self.top, self.reader, self.setup = top, top.reader, setup
        self.position = Position(setup.players, setup.rules)
        self.paths: dict[object, Path] = {}  # of each cell and piece, for the findings about them
        self.faces: dict[Cell, Face] = {}
        self.unread: set[Cell] | None = set()
        self.pieces: list[Piece | None] = []  # None for one that could not be read

    def read(self) -> Board:
        top, position = self.top, self.position
        position.partial = top.get("partial", read.flag, False)
        track = points_by_player(top, "scores", position.players)
        position.track = tuple(track.get(seat, 0) for seat in range(len(position.players)))
        self._tiles()
        self._report(lay_out(position, self.faces, self.unread))
        whole = self.setup.sound and len(position.table.laid) == len(self.faces)
        whole = whole and self.unread == set()
        before = len(self.reader.findings)
        pieces = self.pieces = [self._figure(*item) for item in top.items("figures", MAX_FIGURES)]
        readers = (self._goods, self._dragon, self._fairy, self._towers, self._prisoners)
        for (key, expansion), read_extra in zip(EXTRAS.items(), readers, strict=True):
            if top.values.get(key) and expansion not in position.rules.expansions:
                top.refuse(Finding("not-in-play", name=key), key)
            elif top.values.get(key) and position.players:
                read_extra()
        self._report(take_from_supplies(position, [piece for piece in pieces if piece]))
        if whole:  # with a tile missing, what follows would only echo that
            echoes = len(self.reader.findings) > before or None in pieces
            self._report(
                (finding, about)
                for finding, about in inspect(position)
                if not (echoes and finding.code in ("no-own-meeple", "tower-unbuilt"))
                and not (finding.severity == "warning" and self.reader.failed)
            )
        board = Board(position)
        board._misplayed = {at: f for at, f in self.faces.items() if at not in position.table.tiles}
        return board

    def _report(self, faults: Iterable[tuple[Finding, object]]) -> None:
        for finding, about in faults:
            self.reader.note(finding, self.paths.get(about) or self.top.path_of(str(about)))

    def _tiles(self) -> None:
        top, rules = self.top, self.setup.rules
        if "grid" in top and "tiles" in top:
            top.refuse(Finding("bad-value.tiles-and-grid"), "grid")
        if "grid" in top:
            self.paths["tiles"] = top.path_of("grid")
            cells = read_grid(top)
            self.unread = None if cells is None else set()
            for text, at, path in cells or ():
                face = None
                with self.reader.at(path):
                    face = rules.box.face(text)
                self._add(face, at, path)
        else:
            top.require("tiles")
            for item, path in top.items("tiles", MAX_TILES):
                entry = self.reader.entry(item, path, TILE_KEYS, ("tile", "at"))
                face, cell = read_face(entry, rules), entry.get("at", read.cell)
                self._add(face if entry.sound else None, cell, path)
        if not self.faces and self.unread == set():
            if not self.reader.failed:
                top.refuse(Finding("bad-value.no-tiles"), "grid" if "grid" in top else "tiles")
            self.unread = None

    def _add(self, face: Face | None, at: Cell | None, path: Path) -> None:
        if at is None:
            self.unread = None
        elif at in self.faces:
            self.reader.note(Finding("cell-taken", at=at, other=self.faces[at].kind.id), path)
            self.unread = None  # its true cell may be the one that joins the rest
        elif face:
            self.faces[at], self.paths[at] = face, path
        elif self.unread is not None:
            self.unread.add(at)

    def _laid(self, entry: Entry, key: str) -> Laid | None:
        """Return the tile at a cell. Say nothing more of a tile that has been reported."""
        at = entry.get(key, read.cell)
        laid = self.position.table.tiles.get(at)
        if at and at not in self.faces and self.unread is not None and at not in self.unread:
            entry.refuse(Finding("no-tile", at=at), key)
        return laid

    def _seat(self, entry: Entry, key: str) -> int | None:
        players = self.position.players
        seat: int | None = entry.get(key, lambda name: seat_of(players, name)) if players else None
        return seat

    def _figure(self, item: Any, path: Path) -> Piece | None:
        entry = self.reader.entry(item, path, FIGURE_KEYS, ("player", "at"))
        kinds = [kind for kind in FIGURES if kind in entry]
        if len(kinds) != 1 and entry.sound:
            entry.refuse(Finding("bad-value.one-figure", known=FIGURES))
        seat, laid = self._seat(entry, "player"), self._laid(entry, "at")
        if len(kinds) != 1:
            return None
        kind, spot = kinds[0], entry.get(kinds[0], lambda value: spelled(read.text(value)))
        try:
            if kind not in self.position.rules.figures:
                raise refusal("not-in-play", name=kind)
            if laid is None or spot is None:
                return None
            part = laid.first + part_at(laid.face, spot)
            check_figure(self.position, kind, part)
        except CarcassonneError as error:
            self.reader.caught(error, entry.path_of(kind))
            return None
        if seat is None:
            return None
        piece = Piece(part, seat, kind, spot)
        self.paths[piece] = path
        return piece

    def _goods(self) -> None:
        goods = []
        for seat, (value, path) in by_player(self.top, "goods", self.position.players).items():
            entry = self.reader.entry(value, path, WARES)
            for ware in WARES:
                tokens = entry.get(ware, read.count, 0)
                if tokens > MAX_FIGURES:
                    entry.refuse(Finding("too-large.items", key=ware, limit=MAX_FIGURES), ware)
                else:
                    goods += [(seat, ware)] * tokens
        self.position[GOODS] = tuple(sorted(goods))

    def _dragon(self) -> None:
        if laid := self._laid(self.top, "dragon"):
            self.position[DRAGON] = laid.at

    def _fairy(self) -> None:
        value, path = self.top.values["fairy"], self.top.path_of("fairy")
        value = value if isinstance(value, dict) else {"at": value}
        entry = self.reader.entry(value, path, ("at", "beside"), ("at",))
        laid = self._laid(entry, "at")
        if laid is None:
            return
        part = entry.get("beside", lambda spot: laid.first + part_at(laid.face, read.text(spot)))
        beside = [p for p in self.pieces if p and p.part == part and self.position.strength(p)]
        if part is not None and not beside and None not in self.pieces:
            spot = self.position.table.spot(part)
            entry.refuse(Finding("no-such-figure", spot=spot, at=laid.at), "beside")
        if len({piece.player for piece in beside}) > 1:
            entry.refuse(Finding("ambiguous-spot.fairy", at=laid.at), "beside")
        self.position[FAIRY] = Fairy(laid.at, beside[0] if beside else None)

    def _towers(self) -> None:
        towers: dict[Cell, int] = {}
        for item, path in self.top.items("towers", MAX_FIGURES):
            entry = self.reader.entry(item, path, ("at", "floors"), ("at", "floors"))
            laid, floors = self._laid(entry, "at"), entry.get("floors", read.count)
            if laid and laid.at in towers:
                entry.refuse(Finding("repeated-key.tower", at=laid.at))
            elif laid and floors:
                towers[laid.at], self.paths["towers", laid.at] = floors, path
        self.position[TOWERS] = tuple(sorted(towers.items()))

    def _prisoners(self) -> None:
        prisoners, keys = [], ("player", "figure", "held-by")
        for item, path in self.top.items("prisoners", MAX_FIGURES):
            entry = self.reader.entry(item, path, keys, ("player", "held-by"))
            owner, captor = self._seat(entry, "player"), self._seat(entry, "held-by")
            kind = entry.get("figure", figure_kind, "meeple")
            if kind not in self.position.rules.figures:
                entry.refuse(Finding("not-in-play", name=kind), "figure")
            elif owner is not None and captor is not None:
                prisoners.append(Prisoner(owner, kind, captor))
        self.position[PRISONERS] = tuple(sorted(prisoners))
