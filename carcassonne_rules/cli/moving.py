"""`check` and `moves`."""

from typing import Annotated, Any

import typer

from ..explain.awards import award_data, award_row
from ..explain.names import action_text
from ..files.games import TURN_KEYS, read_lone_turn
from ..files.writing import action_data
from ..findings import error_for, refusal
from ..game.analysis import ranked, ready, tried
from ..game.turns import checked, choices
from ..render.columns import tabulated
from ..render.scene import scene_of
from ..rules.base import draw_fault
from ..rules.moves import NOTHING
from ..syntax import reader as read
from . import inputs
from .console import Console
from .drawing import draw
from .options import File, Force, Json, Lang, Picture, Player, Rule, Tile, Tileset, TurnNumber


def check(
    file: File,
    tile: Tile,
    at: Annotated[str, typer.Option(metavar="X,Y", help="The cell.")],
    rotation: Annotated[
        str | None, typer.Option(metavar="R", help="Clockwise: 0, 90, 180 or 270.")
    ] = None,
    meeple: Annotated[
        str | None, typer.Option(metavar="SPOT", help="Put a meeple there, as in 'city N'.")
    ] = None,
    abbot: Annotated[
        str | None, typer.Option(metavar="SPOT", help="monastery, garden or recall.")
    ] = None,
    more: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="KEY=VALUE",
            help="Any other key of a turn, as in pig='field NNW'; ransom=CAPTOR:FIGURE.",
        ),
    ] = None,
    player: Player = None,
    turn: TurnNumber = None,
    rule: Rule = None,
    tileset: Tileset = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Say whether a turn is legal, and what it would score."""
    console = Console(as_json, lang)
    say = console.say
    flags = {
        "tile": tile,
        "at": at,
        "rotation": rotation,
        "meeple": meeple,
        "abbot": abbot,
        "player": player,
    }
    written: dict[str, Any] = {key: value for key, value in flags.items() if value is not None}
    with console.refusing(status=2):
        read.cell(at)
        read.rotation(rotation or 0)
        for key, value in inputs.pairs("--with", more):
            if key in written:
                raise refusal("repeated-key", key=key)
            written[key] = (
                dict(zip(("from", "figure"), value.rsplit(":", 1), strict=False))
                if key == "ransom"
                else value
            )
    state = inputs.opened(console, file, rule, tileset, turn)
    position = state._position
    with console.refusing():
        entry = read.Reader().entry(written, (), TURN_KEYS, ("tile",))
        asked = read_lone_turn(entry, state.players, position.rules)
        awards = tried(state, asked)
    after = position.copy()  # the awards name parts of the new tile
    after.partial = False
    if as_json:
        console.json(
            {"valid": True, "findings": [], "awards": [award_data(after, a, say) for a in awards]}
        )
    elif asked.placement:
        verdict = say(
            "moves.legal", action=action_text(asked.action, say), **asked.placement._asdict()
        )
        console.lines([console.bold(verdict)])
        console.lines(tabulated([award_row(after, a, say)[1:] for a in awards], "<><"))
        console.lines([say("moves.partial")] * position.partial)


def moves(
    file: File,
    tile: Tile,
    rank: Annotated[
        bool, typer.Option("--rank", help="Order the legal turns by the change in projected score.")
    ] = False,
    player: Player = None,
    output: Picture = None,
    turn: TurnNumber = None,
    rule: Rule = None,
    force: Force = False,
    tileset: Tileset = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """List where a tile may go, and what may be done there."""
    console = Console(as_json, lang, piped=output == "-")
    say = console.say
    state = inputs.opened(console, file, rule, tileset, turn)
    with console.refusing():
        position = ready(state, player)
        kind = position.rules.box.kind(tile)
        if fault := draw_fault(position, kind):
            raise error_for(fault)
    placements = sorted(state.legal_placements(kind.id))
    rows: list[dict[str, Any]] = []
    for placement in placements:
        actions = [
            a for a in choices(position, *checked(position, placement), whole=False) if a != NOTHING
        ]
        spots = [a.spot for a in actions if a.kind == "meeple" and not (a.target or a.ransom)]
        rows.append(
            {
                "at": placement.at,
                "rotation": placement.rotation,
                "spots": spots,
                "actions": list(map(action_data, actions)),
            }
        )
    turns = ranked(position, placements) if rank else []
    scene = scene_of(state._position)._replace(marked=list(dict.fromkeys(p.at for p in placements)))
    picture, mover = draw(console, scene, output, force), state.players[position.player]
    if as_json:
        ranking = [
            {
                "at": t.placement.at,
                "rotation": t.placement.rotation,
                "action": t.action and action_data(t.action),
                "gain": t.gain,
                "lead": t.lead,
            }
            for t in turns
        ]
        data = {"valid": True, "tile": kind.id, "player": mover, "placements": rows}
        console.json(data | ({"turns": ranking} if rank else {}))
        return
    if output == "-":
        return
    if rank:
        heads, align = ["gain", "lead", "cell", "rotation", "action"], ">><><"
        table = [
            [
                f"{t.gain:+}",
                f"{t.lead:+}",
                say("grammar.cell", at=t.placement.at),
                str(t.placement.rotation),
                action_text(t.action, say),
            ]
            for t in turns
        ]
    else:
        heads, align = ["cell", "rotation", "spots"], "<><"
        table = [
            [
                say("grammar.cell", at=r["at"]),
                str(r["rotation"]),
                say("grammar.spots", spots=r["spots"]),
            ]
            for r in rows
        ]
    key = "count" if placements else "nowhere-partial" if position.partial else "nowhere"
    console.lines(
        [console.bold(say(f"moves.{key}", tile=kind.id, number=len(rows), player=mover)), ""]
    )
    if table:
        console.lines(
            [*tabulated([[console.bold(say(f"column.{h}")) for h in heads], *table], align), ""]
        )
    console.lines(picture)
