"""Read a board: its tiles or grid, its figures, and the pieces that expansions add."""

from collections.abc import Iterable
from typing import Any

from ..catalog.spots import part_at, spelled
from ..catalog.tiles import Face
from ..findings import CarcassonneError, Finding, Path, errors, hinted, refusal
from ..game.board import Board, FaultyBoard
from ..game.inspection import check_figure, inspect, lay_out, take_from_supplies
from ..rules.figures import FIGURE_KINDS
from ..rules.forms import counts_by_player, read_seat
from ..rules.moves import Placement
from ..rules.position import Position
from ..rules.registration import everything
from ..rules.slots import Derived, Slot
from ..syntax import reader as read
from ..syntax.limits import MAX_FIGURES, MAX_TILES
from ..syntax.reader import Entry, Reader
from ..table.table import Laid, Piece
from ..vocabulary import Cell
from .grids import read_grid
from .own_words import OWN_KEYS, read_own_words
from .setup import SETUP_KEYS, Seating
from .turns import read_face

FORMAT = "carcassonne-board/1"
TILE_KEYS = ("tile", "at", "rotation")


def every_slot() -> list[Slot[Any]]:
    return [slot for expansion in everything() for slot in expansion.slots]


def board_keys() -> tuple[str, ...]:
    own = ("tiles", "grid", "figures", "scores", "partial", "discards")
    return (*own, *SETUP_KEYS, *OWN_KEYS, *(slot.name for slot in every_slot()), "$schema")


def figure_keys() -> tuple[str, ...]:
    return ("player", "at", *FIGURE_KINDS)


def board_entry(reader: Reader, value: object, path: Path, *more_keys: str) -> Entry:
    titles = [title.name for expansion in everything() for title in expansion.titles]
    return reader.entry(value, path, (*board_keys(), *more_keys), names=(*titles, *more_keys))


class BoardReader:
    def __init__(self, top: Entry, seating: Seating) -> None:
        self.top, self.reader, self.seating = top, top.reader, seating
        self.position = Position(seating.players, seating.book)
        self.paths: dict[object, Path] = {}  # of each cell and piece, for the findings about them
        self.faces: dict[Cell, Face] = {}
        self.unread: set[Cell] | None = set()
        self.pieces: list[Piece | None] = []  # None for one that could not be read

    def read(self) -> Board:
        top, position = self.top, self.position
        position.partial = top.get("partial", read.flag, False)
        position.own_words = read_own_words(top, position.players)
        track = counts_by_player(top, "scores", position.players)
        position.track = tuple(track.get(seat, 0) for seat in range(len(position.players)))
        self._tiles()
        self._report(lay_out(position, self.faces, self.unread))
        all_laid = len(position.table.laid) == len(self.faces) and self.unread == set()
        self._discards()
        before = len(self.reader.findings)
        self.pieces = [self._figure(*item) for item in top.items("figures", MAX_FIGURES)]
        self._state()
        self._report(take_from_supplies(position, [piece for piece in self.pieces if piece]))
        if self.seating.sound and all_laid:  # with a tile missing, this would only echo that
            self._inspect(unsure=len(self.reader.findings) > before or None in self.pieces)
        if not self.reader.failed_at(top.path):
            return Board(position)
        misplayed = [
            Placement(face.kind.id, at, face.rotation)
            for at, face in self.faces.items()
            if at not in position.table.tiles
        ]
        return FaultyBoard(position, misplayed, errors(self.reader.findings))

    def _state(self) -> None:
        """Read what the expansions keep."""
        top, position = self.top, self.position
        for slot in every_slot():
            value = top.values.get(slot.name)
            if not value or (read.is_nothing(value) and value not in position.players):
                continue
            if slot not in position.book.state:
                top.refuse(Finding("not-in-play", name=slot.name), slot.name)
            elif position.players:
                before = len(self.reader.findings)
                position[slot] = slot.read(self, slot.name)
                for finding in self.reader.findings[before:]:
                    if finding.code in ("no-tile", "no-such-figure"):
                        hinted(finding, "under-key", key=slot.name)
        for note in position.book.state:
            if isinstance(note, Derived):
                position[note] = note.work_out(position)

    def _inspect(self, unsure: bool) -> None:
        """With `unsure`, something was not read, and what is missing may be just that."""
        echoes = [code for one in self.position.book.in_play for code in one.echoes if unsure]
        self._report(
            (finding, about)
            for finding, about in inspect(self.position)
            if finding.code not in echoes
            if finding.severity == "error" or not self.reader.failed
        )

    def _discards(self) -> None:
        box, left = self.position.book.box, self.position.left
        for name in self.top.get("discards", read.texts) or ():
            with self.reader.at(self.top.path_of("discards")):
                pile = box.pile[box.kind(name).id]
                if left[pile] <= 0:
                    raise refusal("too-many-tiles.discarded", tile=pile, copies=box.counts[pile])
                left[pile] -= 1

    def _report(self, faults: Iterable[tuple[Finding, object]]) -> None:
        for finding, about in faults:
            if finding.at is None and isinstance(about, Piece):
                finding.at = self.position.table.home[about.part].at
            elif finding.at is None and about in self.faces:
                finding.at = about
            self.reader.note(finding, self.paths.get(about) or self.top.path_of(str(about)))

    def _tiles(self) -> None:
        top, book = self.top, self.seating.book
        if "grid" in top and "tiles" in top:
            top.refuse(Finding("bad-value.tiles-and-grid"), "grid")
        if "grid" in top:
            self.paths["tiles"] = top.path_of("grid")
            cells = read_grid(top)
            self.unread = None if cells is None else set()
            for text, at, path in cells or ():
                face = None
                with self.reader.at(path):
                    face = book.box.face(text)
                self._add(face, at, path)
        else:
            top.require("tiles")
            for item, path in top.items("tiles", MAX_TILES):
                entry = self.reader.entry(item, path, TILE_KEYS, ("tile", "at"))
                face, cell = read_face(entry, book), entry.get("at", read.cell)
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

    def laid(self, entry: Entry, key: str) -> Laid | None:
        """Return the tile at a cell. Say nothing more of a tile that has been reported."""
        at = entry.get(key, read.cell)
        if at is None:
            return None
        if at not in self.faces and self.unread is not None and at not in self.unread:
            entry.refuse(Finding("no-tile", at=at), key)
        return self.position.table.tiles.get(at)

    def seat(self, entry: Entry, key: str) -> int | None:
        return read_seat(entry, key, self.position.players)

    def _figure(self, item: object, path: Path) -> Piece | None:
        entry = self.reader.entry(item, path, figure_keys(), ("player", "at"))
        kinds = [kind for kind in FIGURE_KINDS if kind in entry]
        if len(kinds) != 1 and entry.sound:
            entry.refuse(Finding("bad-value.one-figure", known=FIGURE_KINDS))
        seat, laid = self.seat(entry, "player"), self.laid(entry, "at")
        if len(kinds) != 1:
            return None
        kind, spot = kinds[0], entry.get(kinds[0], lambda value: spelled(read.text(value)))
        try:
            if kind not in self.position.book.figures:
                raise refusal("not-in-play", name=kind)
            if laid is None or spot is None:
                return None
            part = laid.first + part_at(laid.face, spot)
            check_figure(self.position, kind, part)
        except CarcassonneError as error:
            error.findings[0].at = laid.at if laid else None
            self.reader.caught(error, entry.path_of(kind))
            return None
        if seat is None:
            return None
        piece = Piece(part, seat, kind, spot)
        self.paths[piece] = path
        return piece
