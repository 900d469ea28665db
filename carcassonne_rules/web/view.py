"""All that the page shows for a document and a selection, ready to put on the screen."""

from collections.abc import Sequence
from typing import Any

from ..catalog.compass import Cell, neighbours
from ..catalog.tileset import TileSet
from ..explain.awards import award_row, comparison, winner_text
from ..explain.features import explain_feature
from ..explain.findings import without_caveats
from ..explain.names import tile_name
from ..files.documents import read_data
from ..findings import error_for, errors
from ..game.analysis import rewound
from ..game.board import Board
from ..game.features import SCORING, Payments
from ..game.game import Game
from ..game.inspection import may_continue
from ..render.scene import badges, lighting, scene_of
from ..render.svg import figure_svg, scene_svg
from ..syntax import reader as read
from ..words import Words, printable
from .documents import drawable, is_blank
from .drafts import Draft
from .panels import discards, empty_cell, tile_panel

KEYS = ("document", "turn", "at", "spot", "change", "every", "draft", "compare")


class View:
    def __init__(self, request: Any, say: Words, tilesets: Sequence[TileSet]) -> None:
        reader = read.Reader()
        asked = reader.entry(request, (), KEYS, ("document",))
        self.at: Cell | None = asked.get("at", read.cell)
        self.spot: str | None = asked.get("spot", read.text)
        self.flags = {key for key in ("change", "every", "compare") if asked.get(key, read.flag)}
        turn = asked.get("turn", read.count)
        if reader.failed:
            raise error_for(*reader.findings)
        reading = read_data(asked.values["document"], None, tilesets)
        state = reading.draft if drawable(reading) else reading.table()
        assert isinstance(state, Game | Board)
        self.say, self.valid = say, reading.document is not None
        self.findings = [finding for finding in reading.findings if not is_blank(finding)]
        self.turns = len(state._history) if isinstance(state, Game) else None
        self.state = rewound(state, turn) if isinstance(state, Game) and turn is not None else state
        self.position = self.state._position
        self.draft = None
        if isinstance(self.state, Game) and "draft" in asked:
            self.draft = Draft(self.state, asked.values["draft"], say)
        self.scene = scene_of(self.position)
        misplayed = state._misplayed if isinstance(state, Board) else {}
        faces = {**self.scene.faces, **misplayed}
        self.panel = self._panel(faces)  # also lights the selection, or lays the draft
        self.scene = self.scene._replace(
            faces={**faces, **self.scene.faces}, misplayed=list(misplayed)
        )

    def answer(self) -> dict[str, Any]:
        say, state, faces = self.say, self.state, self.scene.faces
        past = (
            isinstance(state, Game)
            and len(state._history) != self.turns
            and not self.flags & {"change"}
        )
        if not (past or self.draft or (isinstance(state, Game) and state.is_over)):
            empty = {cell for at in faces for cell in neighbours(at)} - faces.keys()
            self.scene = self.scene._replace(marked=sorted(empty) or [self.at or (0, 0)])
        labels = {at: say("page.empty", at=at) for at in self.scene.marked}
        labels |= {
            at: say("page.laid", name=tile_name(face.kind, say), at=at)
            for at, face in faces.items()
        }
        for figure in state.figures:
            labels[figure.at] += "; " + say("explain.figure", **figure._asdict())
        shown = without_caveats(self.findings)
        return {
            "valid": self.valid,
            "findings": [finding.to_dict(say.lang) for finding in (errors(shown) or shown)],
            "table": scene_svg(self.scene, labels=labels),
            "panel": self.panel,
            "turns": self.turns,
            "figures": [
                kind for kind, rule in self.position.rules.figures.items() if rule.strength
            ],
        } | self._scores()

    def _panel(self, faces: dict[Cell, Any]) -> dict[str, Any]:
        say, state, position, at = self.say, self.state, self.position, self.at
        if self.draft:
            panel = self.draft.panel(at)
            self.scene = self.draft.scene(self.scene)
            return panel
        if at is None:
            over = isinstance(state, Game) and state.is_over
            return {
                "kind": "idle",
                "over": over,
                "discards": discards(state, say) if isinstance(state, Game) else [],
            }
        if at not in faces or "change" in self.flags:
            return empty_cell(state, faces, at, "every" in self.flags, self.valid, say)
        panel, part = tile_panel(state, faces[at], at, self.spot, say)
        if part is not None and position.table.part(part).feature in SCORING:
            told = explain_feature(Payments(position), part, say)
            self.scene = lighting(position, told.parts, told.cities)
            if self.valid:  # with a tile misplayed, any number could be wrong
                panel["explanation"] = {"text": told.data["text"], "rule": told.data["rule"]}
        return panel

    def _scores(self) -> dict[str, Any]:
        say, state, position = self.say, self.state, self.position
        now, end = (state.scores, state.final_scores()) if self.valid else ({}, {})
        doubtful = {
            piece.player
            for root, pieces in position.table.standing.items()
            if may_continue(position, root)
            for piece in pieces
        }
        players = [
            {"name": name, "label": printable(name), "icon": figure_svg("meeple", badge, name)}
            | {"now": now.get(name), "end": end.get(name), "may_continue": seat in doubtful}
            | {"to_play": isinstance(state, Game) and seat == position.player and not state.is_over}
            for seat, (name, badge) in enumerate(
                zip(state.players, badges(state.players), strict=True)
            )
        ]
        if not self.valid:
            return {"players": players, "verdict": None, "ledger": [], "comparison": None}
        ledger = [
            {"row": award_row(position, award, say)[:5], "at": award.at, "spot": award.spot}
            for award in (*state.awards, *state.final_awards())
        ]
        compared = comparison(state, say) if "compare" in self.flags else None
        return {
            "players": players,
            "verdict": winner_text(state, say),
            "ledger": ledger,
            "comparison": compared,
        }
