"""The code after `#t=` in a link: a document as JSON, deflated, in base 64 fit for an address."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from .. import Finding, InvalidInputError
from ..text import MAX_BYTES


def packed(document: bytes) -> str:
    return urlsafe_b64encode(zlib.compress(document, 9)).decode().rstrip("=")


def unpacked(code: bytes) -> bytes:
    """Return the document, or just more of it than a file may have."""
    inflater = zlib.decompressobj()
    try:
        document = inflater.decompress(urlsafe_b64decode(code.strip() + b"=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        document = b""
    if not inflater.eof and len(document) <= MAX_BYTES:
        raise InvalidInputError([Finding("syntax.link")])
    return document
