"""Small drawings, each centred on 0,0 and always upright."""

INK = "#33291f"
_PEN = f'stroke="{INK}" stroke-width="1.2" stroke-linejoin="round"'


def _shapes(*filled: tuple[str, str]) -> str:
    return "".join(f'<path d="{path}" fill="{fill}" {_PEN}/>' for path, fill in filled)


def _disc(radius: float, fill: str) -> str:
    return f'<circle r="{radius}" fill="{fill}" {_PEN}/>'


_FLOWERS = (
    (0, -5.5, "#ff8fb8"),
    (5.5, 0, "#fff"),
    (0, 5.5, "#ff8fb8"),
    (-5.5, 0, "#fff"),
    (0, 0, "#ffd83d"),
)

MARKS = {
    "monastery": _shapes(
        ("M-17 15V-1H17V15Z", "#fbf3e2"),
        ("M-20-1L-14-10H14L20-1Z", "#c4452f"),
        ("M-6 15V-12H6V15Z", "#fbf3e2"),
        ("M-8-12L0-21L8-12Z", "#c4452f"),
        ("M-3 15V8Q0 3 3 8V15ZM0-21V-27M-2.5-24.5H2.5", INK),
    ),
    "garden": _disc(11.5, "#2f7335")
    + "".join(f'<circle cx="{x}" cy="{y}" r="2.7" fill="{fill}"/>' for x, y, fill in _FLOWERS),
    "shield": _shapes(
        ("M-8-9H8V1Q8 7 0 11Q-8 7-8 1Z", "#2456b8"), ("M-8-1L0-6L8-1V3L0-1L-8 3Z", "#fff")
    ),
    "cathedral": _shapes(
        ("M-20 20V-10L-14-26L-8-10V-2L0-10L8-2V-10L14-26L20-10V20Z", "#e9e6f2"),
        ("M-4 20V12Q0 5 4 12V20Z", INK),
        ("M0-3L3.5 1L0 5L-3.5 1Z", "#5a6fd0"),
    ),
    "inn": f'<ellipse cy="6" rx="12" ry="6" fill="#58aee8" {_PEN}/>'
    + _shapes(("M-7 4V-4H7V4Z", "#fff"), ("M-9-4L0-12L9-4Z", "#d8342a")),
    "wine": _disc(10, "#fff") + _shapes(("M-5-6H5Q5 1 1 2V5L4 7H-4L-1 5V2Q-5 1-5-6Z", "#8d2257")),
    "grain": _disc(10, "#fff")
    + _shapes(("M0 8V0M0-1Q-3-5 0-8Q3-5 0-1M0 3Q-6 2-6-3Q-1-2 0 3Q6 2 6-3Q1-2 0 3", "#f0bc22")),
    "cloth": _disc(10, "#fff")
    + _shapes(("M-6-5H6V5H-6Z", "#2e8fd0"), ("M-6-1.5H6V1.5H-6Z", "#fff")),
    "princess": _disc(10, "#f58fc0") + _shapes(("M-6 5L-7-4L-3 0L0-6L3 0L7-4L6 5Z", "#fff2a8")),
    "volcano": _shapes(
        ("M-17 13L-6-9H6L17 13Z", "#6b5148"),
        ("M-6-9L-8-16L-2-12L0-19L3-12L8-16L6-9L3-1L0-5L-3 1Z", "#ff6a1f"),
    ),
    "dragon": _disc(11, "#fff")
    + _shapes(("M-8 5Q-4 4-4 0L-6-7L0-3L2-6L8-3L4-1Q5 7-8 5Z", "#d0221b")),
    "portal": _disc(11, "#6b3fc4")
    + '<path d="M0 0Q3-2 3 1T-2 4T-4-3T5-4T5 5" fill="none" stroke="#fff" stroke-width="1.7"/>',
    "tower": _shapes(
        ("M-10 10V-10H-5V-6H-2.5V-10H2.5V-6H5V-10H10V10Z", "#b9bcc4"), ("M-4-2H4V6H-4Z", "#595c66")
    ),
    "source": _shapes(("M-19 6L-13-12L-5-6L3-19L19 6Z", "#9a9ca3"))
    + '<ellipse cy="6" rx="12" ry="7" fill="#58aee8"/>',
    "lake": '<circle r="23" fill="#58aee8"/>'
    '<path d="M-12-5q4-4 8 0t8 0M-4 7q4-4 8 0t8 0" fill="none" stroke="#fff" stroke-width="1.5"/>',
}

VILLAGE = _disc(9, "#f6efdc") + _shapes(("M-5 5V-1H5V5Z", "#fff"), ("M-7-1L0-7L7-1Z", "#c4452f"))
DRAGON = _shapes(
    ("M-26 16Q-14 14-12 4L-22-18L-4-8L-2-22L6-6L10-16L26-10L22-4L14-4Q18 20-26 16Z", "#d0221b"),
    ("M15-11h2v2h-2Z", "#fff"),
)
FAIRY = _shapes(("M0-11L3-4L11-3.5L5 2L7 10L0 5.5L-7 10L-5 2L-11-3.5L-3-4Z", "#fff"))

_MEEPLE = "M-4-6A5.5 5.5 0 1 1 4-6L13-2V3L7 2L11 13H3L0 9L-3 13H-11L-7 2L-13 3V-2Z"
FIGURES = {
    "meeple": _MEEPLE,
    "big-meeple": _MEEPLE,
    "abbot": "M0-19L6-11L4-5L11 13H-11L-4-5L-6-11Z",
    "builder": "M-8-8V-11H-4V-15H4V-11H8V-8H5L9 12H-9L-5-8Z",
    "pig": "M-12-3Q-10-8 0-8H6L9-11L10-6L14-3V2L9 4V10H5V7H-6V10H-10V4Z",
}
