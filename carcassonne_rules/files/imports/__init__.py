"""Other programs' files. Each is turned into a game of ours, and then read like any other."""

from collections.abc import Callable

from ...findings import Finding
from ...game.game import Game
from ...syntax.reader import Reader
from ..games import Stopped
from .bga import translate_bga
from .jcz import translate_jcz
from .translation import Translation


def read_import(
    kind: str, data: object, reader: Reader, read_ours: Callable[[object], object]
) -> Game | Stopped | None:
    program, translate = {
        "bga": ("Board Game Arena", translate_bga),
        "jcz": ("JCloisterZone", translate_jcz),
    }[kind]
    translation = Translation(reader, program)
    with translation.reading(()):
        translate(data, translation)
    if reader.failed:
        return None
    first = len(reader.findings)
    game = read_ours(translation.document())
    for finding in reader.findings[first:]:
        finding._path = translation.origins[finding.turn - 1] if finding.turn else ()
    if not isinstance(game, Game) or reader.failed:
        return game if isinstance(game, Stopped) else None
    has_end_scoring = game.is_over or not translation.ended_early
    if translation.result and has_end_scoring and translation.result != game.final_scores():
        theirs = [translation.result.get(name, 0) for name in game.players]
        ours = list(game.final_scores().values())
        reader.note(Finding("import-differs", program=program, theirs=theirs, ours=ours), ())
    return game
