"""The arguments and options that commands share."""

from typing import Annotated

import typer

File = Annotated[
    str, typer.Argument(metavar="FILE", help="A game or a board; - for standard input.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone, failures too.")]
Lang = Annotated[str | None, typer.Option(metavar="LANG", help="en or zh-TW; else by the locale.")]
Rule = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="Override an option, as in farmers=original."),
]
AsPlayed = Annotated[
    bool, typer.Option("--as-played", help="Let every slip stand: score the table as it lies.")
]
Tileset = Annotated[
    list[str] | None, typer.Option(metavar="FILE", help="Add a tile set of your own.")
]
TurnNumber = Annotated[int | None, typer.Option(metavar="N", help="Stop a game after turn N.")]
TileName = Annotated[str, typer.Option(metavar="T", help="A tile id, or what you see, as in CRFR.")]
Player = Annotated[str | None, typer.Option(metavar="NAME", help="Whose turn it is, on a board.")]
PictureFile = Annotated[
    str | None,
    typer.Option(
        "--output", "-o", metavar="OUT.svg", help="Write the picture as SVG; - prints it."
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")]
