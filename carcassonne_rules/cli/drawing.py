"""`show` and `tiles`."""

from typing import Annotated

import typer

from .. import Game, Tile, reference, to_data
from ..explain import tile_name
from ..render import Picture, catalog_svg, catalog_text
from ..text import tabulated
from . import inputs
from .console import Console, Data
from .options import File, Force, Json, Lang, PictureFile, Rule, Tileset, TurnNumber


def draw(console: Console, picture: Picture, output: str | None, force: bool) -> list[str]:
    """Write a picture to its file, or return it as text."""
    if output:
        inputs.write_picture(console, output, picture.svg(), force)
    if output or console.as_json:
        return []
    with console.refusing():
        return [picture.text(console.colour, console.width)]


def show(
    file: File,
    output: PictureFile = None,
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
    picture = Picture(state, lang=console.lang)
    console.lines(draw(console, picture, output, force))
    if as_json:
        board = to_data(state.board if isinstance(state, Game) else state)
        console.json({"valid": True, "board": board, "svg": picture.svg()})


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
    output: PictureFile = None,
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
            counts = dict(state.remaining_tiles())
    else:
        names = reference.expansions() if "all" in (expansion or ()) else expansion or ["river"]
        with console.refusing(status=2):
            sets = inputs.tilesets(console, tileset)
            state = Game(["one", "other"], [*names, "abbot"], tilesets=sets)  # with its gardens
        counts = {tile: kind.count for tile, kind in state.catalog.items()}
    copies = {state.tile(tile): number for tile, number in counts.items()}
    key = "show.left" if file else "show.total"
    total = say(key, tiles=sum(copies.values()), kinds=len(copies))
    if output:
        inputs.write_picture(console, output, catalog_svg(copies, total, console.lang), force)
    if as_json:
        rows = [_tile_data(console, tile, number) for tile, number in copies.items()]
        console.json({"tiles": rows, "total": sum(copies.values())})
    elif not output:
        console.lines([*(_catalog(console, copies) if copies else []), total])


def _tile_data(console: Console, tile: Tile, copies: int) -> Data:
    return {
        "id": tile.id,
        "name": tile_name(tile.kind, console.lang),
        "set": tile.tileset,
        "count": copies,
        "edges": tile.edges,
        "marks": sorted(tile.kind.marks),
        "sight": tile.sight,
        "spots": [part.spot for part in tile.parts],
    }


def _catalog(console: Console, copies: dict[Tile, int]) -> list[str]:
    heads = console.heads("id", "copies", "sight", "name")
    rows = [
        [tile.id, str(number), tile.sight, tile_name(tile.kind, console.lang)]
        for tile, number in copies.items()
    ]
    cards = catalog_text(copies, console.colour, min(console.width, 100), console.lang)
    return [cards, "", *tabulated([heads, *rows], "<><"), ""]
