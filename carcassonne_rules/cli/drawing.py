"""`show` and `tiles`."""

from typing import Annotated

import typer

from ..catalog.sight import sight_of
from ..explain.names import tile_name
from ..files.writing import to_data
from ..game.game import Game
from ..render.columns import padded, tabulated
from ..render.scene import Scene, scene_of
from ..render.svg import scene_svg, sheet_svg
from ..render.text import scene_text, symbols_key, tile_rows
from ..rules.rulebook import EXPANSIONS, rulebook
from . import inputs
from .console import Console
from .options import File, Force, Json, Lang, Picture, Rule, Tileset, TurnNumber


def draw(console: Console, scene: Scene, output: str | None, force: bool) -> list[str]:
    """Write a picture to its file, or return it as lines of text."""
    if output:
        inputs.write_picture(console, output, scene_svg(scene, console.say("show.title")), force)
    if output or console.as_json:
        return []
    with console.refusing():
        return scene_text(scene, console.say, console.colour, console.width)


def show(
    file: File,
    output: Picture = None,
    turn: TurnNumber = None,
    rule: Rule = None,
    force: Force = False,
    tileset: Tileset = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Draw the table, in the terminal or as SVG."""
    console = Console(as_json, lang, piped=output == "-")
    state = inputs.opened(console, file, rule, tileset, turn)
    scene = scene_of(state._position)
    console.lines(draw(console, scene, output, force))
    if as_json:
        board = to_data(state.board if isinstance(state, Game) else state)
        console.json(
            {"valid": True, "board": board, "svg": scene_svg(scene, console.say("show.title"))}
        )


def tiles(
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="List what is left to draw in this game or board."),
    ] = None,
    expansion: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="The tiles of a game with this expansion, or all. Default: base and river.",
        ),
    ] = None,
    output: Picture = None,
    turn: TurnNumber = None,
    force: Force = False,
    tileset: Tileset = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Draw the catalog, or what is left to draw."""
    console = Console(as_json, lang, piped=output == "-")
    say = console.say
    if file:
        state = inputs.opened(console, file, None, tileset, turn)
        with console.refusing(inputs.shown_name(file)):
            box, counts = state._position.rules.box, dict(state.remaining_tiles())
    else:
        names = EXPANSIONS if "all" in (expansion or ()) else expansion or ["river"]
        with console.refusing(status=2):
            box = rulebook([*names, "abbot"], tilesets=inputs.tilesets(console, tileset)).box
        counts = {tile: kind.count for tile, kind in box.kinds.items()}
    kinds = [box.kinds[tile] for tile in counts]
    sights = {kind: sight_of(kind._faces[0], box.kinds.values()) for kind in kinds}
    total = say("show.left" if file else "show.total", tiles=sum(counts.values()), kinds=len(kinds))
    if output:
        cards = [(k._faces[0], f"{k.id} ×{counts[k.id]}", tile_name(k, say)) for k in kinds]
        inputs.write_picture(console, output, sheet_svg(cards, total), force)
    if as_json:
        rows = [
            {"id": k.id, "name": tile_name(k, say), "set": box.set_of[k.id], "count": counts[k.id]}
            | {
                "edges": k.edges,
                "marks": sorted(k.marks),
                "sight": sights[k],
                "spots": k._faces[0].spots,
            }
            for k in kinds
        ]
        console.json({"tiles": rows, "total": sum(counts.values())})
    elif not output:
        per_row = min(console.width, 100) // 12
        for start in range(0, len(kinds), per_row):
            row = kinds[start : start + per_row]
            cards_text = [
                [*tile_rows(k._faces[0], console.colour), f"{k.id} ×{counts[k.id]}"] for k in row
            ]
            console.lines(
                "".join(padded(text, 12) for text in line).rstrip()
                for line in zip(*cards_text, strict=True)
            )
            console.lines([""])
        heads = [console.bold(say(f"column.{head}")) for head in ("id", "copies", "sight", "name")]
        table = [[k.id, str(counts[k.id]), sights[k], tile_name(k, say)] for k in kinds]
        key = symbols_key([kind._faces[0] for kind in kinds], {}, say, min(console.width, 100))
        console.lines([*key, "", *tabulated([heads, *table], "<><"), ""] if kinds else [])
        console.lines([total])
