"""`explain`."""

from typing import Annotated, Any

import typer

from ..catalog.compass import Cell
from ..explain.features import Explanation, explain_feature, explain_join
from ..explain.findings import without_caveats
from ..explain.outlook import outlook_of
from ..findings import refusal
from ..game.features import Payments, scoring_parts
from ..game.standing import Standing
from ..render.scene import lighting, scene_of
from ..syntax import reader as read
from . import inputs
from .console import Console
from .drawing import draw
from .options import File, Force, Json, Lang, Picture, Rule, Tileset, TurnNumber


def _parts(state: Standing, at: Cell | None, spot: str | None) -> list[int]:
    position, table = state._position, state._position.table
    if at is None:
        firsts = sorted(min(pieces).part for pieces in table.standing.values())
        return [part for part in firsts if table.part(part).feature != "tower"]
    if spot:
        return [state._scoring_part(at, spot)]
    if at in table.demands and at not in table.tiles:
        return []
    return scoring_parts(position, position.tile_at(at).parts)


def explain(
    file: File,
    at: Annotated[
        str | None,
        typer.Option(
            metavar="X,Y", help="A tile, or an empty cell. Default: every feature with a figure."
        ),
    ] = None,
    spot: Annotated[
        str | None,
        typer.Option("--spot", metavar="SPOT", help="One part of that tile, as in 'city N'."),
    ] = None,
    to: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Ask whether --spot is joined to a spot of this tile."),
    ] = None,
    to_spot: Annotated[
        str | None,
        typer.Option(metavar="SPOT", help="That other spot. Default: the same kind of feature."),
    ] = None,
    output: Picture = None,
    turn: TurnNumber = None,
    rule: Rule = None,
    force: Force = False,
    tileset: Tileset = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Say what a feature pays, to whom and why, with a picture."""
    console = Console(as_json, lang, piped=output == "-")
    say = console.say
    with console.refusing(status=2):
        cell, other = (None if text is None else read.cell(text) for text in (at, to))
        if (spot and not cell) or ((other or to_spot) and not spot):
            raise refusal(
                "usage.needs",
                flag="--spot" if spot else "--to",
                needs="--at" if spot else "--at, --spot",
            )
    state = inputs.opened(console, file, rule, tileset, turn)
    position, payments = state._position, Payments(state._position)
    extra: dict[str, Any] = {}
    with console.refusing(inputs.shown_name(file)):
        parts = _parts(state, cell, spot)
        found = shown = [explain_feature(payments, part, say) for part in parts]
        if cell and (other or to_spot):
            goal = state._scoring_part(other or cell, to_spot or found[0].data["feature"])
            shown = [explain_join(position, parts[0], goal, say)]
            extra = shown[0].data
    if cell and not parts:
        extra = {"outlook": outlook_of(position, [cell], say, feature=False)}
        shown = [Explanation(extra["outlook"], [], [])]
        scene = scene_of(position)._replace(marked=[cell], marked_as="asked-cell")
    else:
        # Of several features, light the one that somebody stands in, if there is just one.
        lit = shown if len(shown) == 1 else [one for one in shown if one.data["owners"]]
        scene = (
            lighting(position, lit[0].parts, lit[0].cities) if len(lit) == 1 else scene_of(position)
        )
    picture = draw(console, scene, output, force)
    name = inputs.shown_name(file)
    if as_json:
        features = [one.data for one in found]
        console.json(
            {
                "valid": True,
                "features": features,
                "findings": console.findings(name, state.warnings),
            }
            | extra
        )
    elif output != "-":
        for one in shown:
            verdict, *reasons = one.data["text"]
            console.lines(
                [*map(console.bold, console.prose([verdict])), *console.prose(reasons, "  "), ""]
            )
        console.lines([*([] if shown else [say("explain.no-figures"), ""]), *picture])
        console.warn(name, without_caveats(state.warnings))
