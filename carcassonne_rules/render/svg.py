"""A table, a tile or a sheet of tiles as SVG."""

from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape

from ..catalog.compass import Cell
from ..catalog.tiles import Face
from ..rules.position import Position
from ..words import printable
from . import icons
from .columns import width_of, wrapped
from .layout import anchor
from .scene import COLOURS, PALE, Badge, Scene, badges, scene_of
from .tile_art import GRASS, marks_art, part_outline, tile_art

PAPER, LIGHT, MARGIN = "#fbf8f0", "#ffe92e", 44
_XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
_FONT = 'font-family="sans-serif" text-anchor="middle"'
_GRASS = f'<rect width="100" height="100" fill="{GRASS}"/>'
_CROSS = '<path d="M4 4H96V96H4ZL96 96M96 4L4 96" fill="none" stroke="#d0021b" stroke-width="5"/>'
_HATCH = (
    '<pattern id="lit" width="10" height="10" patternUnits="userSpaceOnUse">'
    f'<rect width="10" height="10" fill="{LIGHT}" fill-opacity=".62"/>'
    '<circle cx="5" cy="5" r="1.2" fill="#6b5200"/></pattern>'
)


def _safe(text: str) -> str:
    return escape(printable(text))


def _document(box: Sequence[float], title: str, body: str, scale: float = 1) -> str:
    size = f'width="{box[2] * scale:.0f}" height="{box[3] * scale:.0f}"'
    return (
        f'<svg {_XMLNS} viewBox="{" ".join(map(str, box))}" {size} '
        f'role="img" aria-label="{_safe(title)}" {_FONT}>{body}</svg>'
    )


def _paper(box: Sequence[float]) -> str:
    return '<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'.format(*box, PAPER)


def _at(x: float, y: float, art: str, more: str = "") -> str:
    return f'<g transform="translate({x:.0f} {y:.0f})"{more}>{art}</g>'


def _label(x: float, y: float, text: str, size: int, more: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}"{more}>{_safe(text)}</text>'


def _token(text: str, fill: str, rounded: int = 12) -> str:
    square = 'x="-12" y="-12" width="24" height="24"'
    disc = f'<rect {square} rx="{rounded}" fill="{fill}" stroke="#fff" stroke-width="2"/>'
    return disc + _label(0, 5, text, 15, ' font-weight="bold" fill="#fff"')


def figure_art(kind: str, badge: Badge, lying: bool = False) -> str:
    ink = "#000" if badge.colour in PALE else "#fff"
    turn = f"scale({1.5 if kind == 'big-meeple' else 1.15})" + " rotate(-90)" * lying
    path = f'<path d="{icons.FIGURES[kind]}" transform="{turn}" stroke-linejoin="round"'
    return (
        f'{path} stroke="#fff" stroke-width="4"/>'
        f'{path} fill="{COLOURS[badge.colour][0]}" stroke="#000"/>'
        + _label(
            int(lying), 4 if lying else 5, badge.letter, 12, f' font-weight="bold" fill="{ink}"'
        )
    )


def figure_svg(kind: str, badge: Badge, title: str) -> str:
    return _document((-25, -27, 50, 50), title, figure_art(kind, badge))


def _outline(face: Face, part: int, more: str, road_width: float = 15) -> str:
    path = part_outline(face.kind, part, road_width)
    return f'<path d="{path}" transform="rotate({face.rotation} 50 50)" {more}/>'


def _lit(face: Face, parts: Sequence[int], art: str) -> str:
    """Paint lit fields under the tile's walls and roads, and other lit parts over them."""
    fields = [part for part in parts if face.parts[part].feature == "field"]
    edge = 'fill="url(#lit)" stroke="#6b5200" stroke-width="1.5"'
    under = "".join(_outline(face, part, 'fill="url(#lit)"') for part in fields)
    over = "".join(_outline(face, part, edge) for part in parts if part not in fields)
    return _GRASS + under + art + (over and over + marks_art(face))  # shields are to be counted


def tile_svg(face: Face, title: str = "", lit: Sequence[int] = ()) -> str:
    body = _HATCH * bool(lit) + _lit(face, lit, tile_art(face))
    return _document((0, 0, 100, 100), title or face.kind.name, body)


def _standing_place(face: Face, part: int) -> tuple[float, float]:
    """A figure stands a little aside from a monastery or a garden, so as not to hide it."""
    x, y = anchor(face, part)
    return (x + (14 if x < 60 else -14), min(y + 9, 84)) if part in face.cloisters else (x, y)


def _pieces(scene: Scene) -> list[tuple[Cell, float, float, str]]:
    """Return what stands on the tiles: each with its cell and its place there."""
    marks, faces = badges(scene.players), scene.faces
    pieces: list[tuple[Cell, float, float, str]] = []
    for at, floors in scene.towers:
        if "tower" in faces[at].part_named:
            x, y = anchor(faces[at], faces[at].part_named["tower"])
            pieces.append((at, x + 13, y + 11, _token(f"{floors}", "#595c66", 2)))
    sharing: Counter[tuple[Cell, int]] = Counter()
    for at, part, seat, kind in scene.figures:
        x, y = _standing_place(faces[at], part)
        lying = faces[at].parts[part].feature == "field" and kind != "pig"
        pieces.append((at, x + 12 * sharing[at, part], y, figure_art(kind, marks[seat], lying)))
        sharing[at, part] += 1
    if scene.dragon:
        pieces.append((scene.dragon, 50, 50, icons.DRAGON))
    if scene.fairy:
        at, beside = scene.fairy
        x, y = (68, 66) if beside is None else _standing_place(faces[at], beside)
        pieces.append((at, x + (18 if x < 50 else -18), y + (12 if y < 25 else -12), icons.FAIRY))
    for at, part, text in scene.numbered:
        pieces.append((at, *anchor(faces[at], part), _token(text, icons.INK)))
    return pieces


def _targets(face: Face) -> str:
    """Invisible shapes for a finger to hit, the narrow ones on top."""
    order = ("field", "city", "road", "monastery", "garden", "tower")
    parts = [i for feature in order for i, p in enumerate(face.parts) if p.feature == feature]
    return "".join(
        _outline(face, i, f'data-spot="{face.spots[i]}" fill="transparent"', 22) for i in parts
    )


def scene_svg(
    scene: Scene, title: str = "Carcassonne", labels: Mapping[Cell, str] | None = None
) -> str:
    """Draw a table. With `labels`, each cell is a named button, for the table page."""
    cells = [*scene.faces, *scene.marked]
    left, top = (min(cell[axis] for cell in cells) for axis in (0, 1))
    width, height = (
        100 * (max(c[axis] for c in cells) - low + 1) for axis, low in enumerate((left, top))
    )
    lit: dict[Cell, list[int]] = {}
    for at, part in sorted(scene.lit):
        lit.setdefault(at, []).append(part)

    def on_cell(at: Cell, art: str) -> str:
        more = ""
        if labels is not None:
            more = f' data-at="{at[0]},{at[1]}" role="button" aria-label="{_safe(labels[at])}"'
            art += '<rect class="rim" x="3" y="3" width="94" height="94" fill="none"/>'
        if labels is not None and at in scene.faces:  # the explanations name tiles by their cells
            art += _at(50, 50, _label(-43, -28, f"{at[0]},{at[1]}", 19, ' class="place upright"'))
        return _at(100 * (at[0] - left), 100 * (at[1] - top), art, more)

    ids = {face: f"t-{face.kind.id}-{face.rotation}" for face in scene.faces.values()}
    body = [
        "<defs>",
        _HATCH,
        *(f'<g id="{id}">{tile_art(f)}</g>' for f, id in ids.items()),
        "</defs>",
    ]
    for at, face in scene.faces.items():
        art = _lit(face, lit.get(at, []), f'<use href="#{ids[face]}"/>')
        if at in scene.misplayed:
            art += _CROSS
        body.append(on_cell(at, art + (_targets(face) if labels is not None else "")))
    empty = (
        '<rect x="8" y="8" width="84" height="84" rx="10" fill="#8a8a8a" fill-opacity=".12" '
        'stroke="#8a8a8a" stroke-width="2" stroke-dasharray="7 6"/>'
        '<path d="M38 50H62M50 38V62" stroke="#8a8a8a" stroke-width="4"/>'
    )
    body += [
        on_cell(at, '<rect width="100" height="100" fill="none" pointer-events="all"/>' + empty)
        for at in scene.marked
    ]
    for at, x, y, art in _pieces(scene):
        upright = f'<g class="upright">{art}</g>'
        body.append(
            _at(
                100 * (at[0] - left) + x, 100 * (at[1] - top) + y, upright, ' pointer-events="none"'
            )
        )
    if labels is not None:
        return f'<svg {_XMLNS} data-origin="{left},{top}" {_FONT}>{"".join(body)}</svg>'

    grey = ' fill="#6a6253"'
    body += [
        _label(100 * (x - left) + 50, -12, str(x), 18 if abs(x) < 10**7 else 10, grey)
        for x in sorted({x for x, _ in cells})
    ]
    rows = sorted({y for _, y in cells})
    body += [
        _label(-8, 100 * (y - top) + 56, str(y), 18, f'{grey} text-anchor="end"') for y in rows
    ]
    margin = max(MARGIN, 14 + 12 * max(len(str(y)) for y in rows))
    legend, right, bottom = _legend(scene.players, width, height)
    box = (-margin, -MARGIN, max(width, right) + margin + 16, bottom + MARGIN)
    return _document(box, title, _paper(box) + "".join(body) + legend, min(1, 1100 / max(box[2:])))


def _legend(players: Sequence[str], width: int, height: int) -> tuple[str, int, int]:
    x, y, right, entries = 0, height + 34, 0, []
    for name, badge in zip(players, badges(players), strict=True):
        needs = 60 + 12 * width_of(printable(name))
        if x and x + needs > width:
            x, y = 0, y + 42
        text = _label(24, 8, name, 20, f' text-anchor="start" fill="{icons.INK}"')
        entries.append(_at(x + 18, y, figure_art("meeple", badge) + text))
        x += needs
        right = max(right, x)
    return "".join(entries), right, y + 28


def table_svg(position: Position) -> str:
    return scene_svg(scene_of(position))


def sheet_svg(tiles: Sequence[tuple[Face, str, str]], title: str) -> str:
    """Draw tiles in rows, each with a heading and a name."""
    columns = max(1, min(8, len(tiles)))
    box = (0, 0, 150 * columns + 10, 190 * max(1, -(-len(tiles) // columns)) + 10)
    body = [_paper(box)]
    for index, (face, heading, name) in enumerate(tiles):
        lines = [_label(50, 118, heading, 14, ' font-weight="bold"')]
        lines += [
            _label(50, 134 + 14 * n, line, 11) for n, line in enumerate(wrapped(name, 22)[:3])
        ]
        art = _GRASS + tile_art(face) + "".join(lines)
        body.append(_at(30 + 150 * (index % columns), 15 + 190 * (index // columns), art))
    return _document(box, title, "".join(body))
