"""Bytes into text, and typed punctuation into the punctuation that YAML knows."""

import codecs
import re

from ..findings import refusal
from .limits import MAX_BYTES, MAX_LINES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def decode(source: str | bytes) -> str:
    """Return the text of a file, with plain line ends and no byte-order mark."""
    if len(source) > MAX_BYTES:
        raise refusal("too-large.bytes", limit=MAX_BYTES)
    text = source if isinstance(source, str) else _text_of(source)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if text.count("\n") > MAX_LINES:
        raise refusal("too-large.lines", limit=MAX_LINES)
    # Text that is copied from a chat brings its code fence along.
    return re.sub(r"(?m)^ {0,8}```[\w ]{0,20}$", "", text) if "```" in text else text


def wide_encoding(raw: bytes) -> str | None:
    """Return the encoding that the first bytes give away, if they do."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    even, odd = raw[:200:2].count(0), raw[1:200:2].count(0)
    if even + odd > len(raw[:200]) // 5:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _text_of(raw: bytes) -> str:
    known = wide_encoding(raw)
    for encoding in [known] if known else ["utf-8", "cp950", "cp1252"]:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        # An accented letter and the letter after it also make a Big5 character. Chinese
        # proper has a character that does not lean on a Latin word.
        if encoding != "cp950" or re.search(r"(?<![A-Za-z0-9])[^\x00-\x7f](?![A-Za-z])", text):
            return text
    raise refusal("syntax.encoding")


_PUNCTUATION = {
    "：": ": ", "，": ", ", "［": "[", "］": "]", "【": "[", "】": "]", "｛": "{", "｝": "}",
    "＃": "#", "｜": "|", "－": "-", "−": "-", "\u3000": "  ", "\xa0": " ", "\t": " ",
    "\u200b": "", "\ufeff": "", "\u2009": " ", "\u202f": " ",
}  # fmt: skip
_OPENS = r"(?<![^\s\[{,:：，［｛【])"
_TYPED = (
    rf"""(?P<kept>{_OPENS}(?:"(?:[^"\\\n]|\\.){{0,400}}"|'[^'\n]{{0,400}}')|(?<!\S)#.*)"""
    rf"""|{_OPENS}[“”「＂](?P<double>[^“”」＂"\n]{{0,400}})[“”」＂]"""
    rf"""|{_OPENS}[‘’](?P<single>[^‘’'\n]{{0,400}})[‘’]"""
    r"|(?P<comment>(?<!\S)//.*)"
    r"|(?P<dash>^ *)[–—•](?= )"
    r"|(?P<key>^[ -]*[A-Za-z][A-Za-z-]{1,20}|(?<=[{, ])[A-Za-z][A-Za-z-]{1,20}):(?=[^\s/])"
    f"|[{''.join(_PUNCTUATION)}]"
)
_GRID_OPENS = r"(?mi)^ *grid *: *\|[-+]?(?=\s)"
_UNTIDY = re.compile(r"[^\n -~]|//|[A-Za-z]:\S")


def tidy(text: str, tab_width: int = 2) -> str:
    """Mend punctuation outside quotes and comments. Every line keeps its number."""
    if _UNTIDY.search(text):
        text = re.sub(r"(?m)^[ \t]{0,40}\t", lambda indent: indent[0].expandtabs(tab_width), text)
        text = re.sub(_TYPED, _mended, text, flags=re.MULTILINE)
    if "|" not in text:
        return text
    # YAML takes a block's margin from its first row, which a centred dot pushes to the right.
    return re.sub(_GRID_OPENS, r"\g<0>1", text)


def _mended(found: re.Match[str]) -> str:
    forms = {
        "kept": "{}", "double": '"{}"', "single": "'{}'", "comment": "#", "dash": "{}-",
        "key": "{}: ",
    }  # fmt: skip
    if found.lastgroup:
        return forms[found.lastgroup].format(found[found.lastgroup])
    return _PUNCTUATION[found[0]]
