"""All that the page shows for a document and a selection, ready to put on the screen."""

from collections.abc import Iterable, Sequence
from typing import get_args

from .. import Board, Finding, Game, InvalidInputError, Placement, TileSet, explain, validate
from ..explain import Explanation
from ..render import Picture, figure_svg
from ..text import Fields, Words, printable
from ..vocabulary import Cell, FeatureKind
from .documents import Data
from .drafts import Draft
from .panels import discards, empty_cell, selected_part, tile_panel

KEYS = ("document", "turn", "at", "spot", "change", "every", "draft", "compare")


class View:
    def __init__(self, request: object, say: Words, tilesets: Sequence[TileSet]) -> None:
        asked = Fields(request, KEYS, ["document"])
        self.at, self.spot, turn = asked.cell("at"), asked.text("spot"), asked.count("turn")
        self.flags = {key for key in ("change", "every", "compare") if asked.flag(key)}
        self.document = asked.get("document")
        if not isinstance(self.document, dict):
            raise InvalidInputError([Finding("syntax.not-a-document", value=self.document)])
        report = validate(self.document, tilesets=tilesets)
        state = report.draft if isinstance(report.draft, Board) else report.state()
        self.say, self.valid, self.findings = say, report.valid, report.findings
        self.turns = len(state.turns) if isinstance(state, Game) else None
        self.draft: Draft | None = None
        if isinstance(state, Game):
            drafting = asked.get("draft") is not None
            if turn is not None or drafting:
                state = state.at_turn(len(state.turns) if turn is None else turn)
            self.draft = Draft(state, asked.get("draft"), say) if drafting else None
        self.state: Game | Board = state
        self.light: Explanation | tuple[Cell, str] | None = None
        self.panel = self._panel()  # which also chooses the light

    def picture(self, marked: Iterable[Cell] = ()) -> Picture:
        shown = self.draft.game if self.draft else self.state
        return Picture(shown, self.light, marked, self.say.lang)

    def answer(self) -> Data:
        marked = self._open_cells()
        return {
            "valid": self.valid,
            "findings": [finding.to_dict(self.say.lang) for finding in self._shown_findings()],
            "table": self.picture(marked).svg(labels=self._labels(marked)),
            "panel": self.panel,
            "turns": self.turns,
            "figures": self.state.meeple_kinds,
            **self._scores(),
        }

    def _shown_findings(self) -> list[Finding]:
        if not self.state.tiles:  # a board with no tile yet is no fault on the page
            return [finding for finding in self.findings if finding.code != "bad-value"]
        shown = [finding for finding in self.findings if finding.code != "may-continue"]
        return [finding for finding in shown if finding.severity == "error"] or shown

    def _open_cells(self) -> list[Cell]:
        """Return the empty cells that can be tapped."""
        state = self.state
        if isinstance(state, Game):
            is_past = len(state.turns) != self.turns and "change" not in self.flags
            if is_past or self.draft or state.is_over:
                return []
        laid = {tile.at for tile in state.tiles}
        steps = ((0, -1), (1, 0), (0, 1), (-1, 0))
        empty = {(x + dx, y + dy) for x, y in laid for dx, dy in steps} - laid
        return sorted(empty) or [self.at or (0, 0)]

    def _labels(self, marked: list[Cell]) -> dict[Cell, str]:
        say, shown = self.say, self.draft.game if self.draft else self.state
        labels = {at: say("page.empty", at=at) for at in marked}
        for tile, at, _ in shown.tiles:
            name = explain.tile_name(shown.catalog[tile], say.lang)
            labels[at] = say("page.laid", name=name, at=at)
        for player, kind, at, _ in shown.figures:
            labels[at] += "; " + say("explain.figure", player=player, kind=kind, at=at)
        return labels

    def _panel(self) -> Data:
        say, state, at = self.say, self.state, self.at
        if self.draft:
            return self.draft.panel(at)
        if at is None:
            over = isinstance(state, Game) and state.is_over
            unplayable = discards(state, say) if isinstance(state, Game) else []
            return {"kind": "idle", "over": over, "discards": unplayable}
        laid = next((tile for tile in state.tiles if tile.at == at), None)
        if laid is None or "change" in self.flags:
            return empty_cell(state, at, "every" in self.flags, say)
        return self._tile_panel(laid)

    def _tile_panel(self, laid: Placement) -> Data:
        say, state = self.say, self.state
        tile = state.tile(laid.tile, laid.rotation)
        faults = [f for f in self.findings if f.severity == "error" and f.at == laid.at]
        misplayed = any(fault.code == "edge-mismatch" for fault in faults)
        name = explain.tile_name(tile.kind, say.lang)
        panel: Data = {"kind": "tile", "name": name, "misplayed": misplayed}
        if misplayed or not tile.parts:
            return panel | {"parts": [], "turn": None}
        part = selected_part(tile, self.spot)
        panel |= tile_panel(state, laid, part, self.document, say)
        if part.feature not in get_args(FeatureKind):
            return panel
        self.light = (laid.at, part.spot)
        if self.valid:  # with a tile misplayed, any number could be wrong
            self.light = told = explain.feature(state, laid.at, part.spot, say.lang)
            panel["explanation"] = {"text": told.text, "rule": told.to_dict()["rule"]}
        return panel

    def _scores(self) -> Data:
        state, lang = self.state, self.say.lang
        sheet = explain.scoresheet(state, lang) if self.valid else None
        lines = sheet.lines if sheet else ()
        doubtful = {one.player for one in state.figures if state.may_continue(one.at, one.spot)}
        doubtful |= {name for line in lines if line.may_continue for name in line.award.players}
        to_play = state.current_player if isinstance(state, Game) and not state.is_over else None
        players = [
            {
                "name": name,
                "label": printable(name),
                "icon": figure_svg(state, name),
                "now": sheet and sheet.scores[name],
                "end": sheet and sheet.final_scores[name],
                "may_continue": name in doubtful,
                "to_play": name == to_play,
                "titles": [title for title, holder in state.titles.items() if holder == name],
            }
            for name in state.players
        ]
        compares = sheet and "compare" in self.flags
        return {
            "players": players,
            "verdict": sheet and sheet.verdict,
            "ledger": [
                {"row": one.cells, "at": one.award.at, "spot": one.award.spot} for one in lines
            ],
            "comparison": explain.editions(state, lang).to_dict() if compares else None,
        }
