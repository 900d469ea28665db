"""NumPy's wheel for Pyodide at the pinned version: from a file, or from PyPI and a cache."""

import hashlib
import zipfile
from contextlib import suppress
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen

from .runtime import cache_folder, refusal

NAME = "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
DIGEST = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
ADDRESS = (
    "https://files.pythonhosted.org/packages/17/b2/"
    f"61f2d05541958d904dd53fc991ad5f40211958b96a78fd79ecc5f3b18d3f/{NAME}"
)
PATIENCE = 30  # seconds of silence
_LARGEST = 10_000_000


class Unobtainable(Exception):
    pass


def _is_it(content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == DIGEST


def _unpacked(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(BytesIO(content)) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}


def from_file(path: str) -> dict[str, bytes]:
    with suppress(OSError), open(path, "rb") as file:
        if _is_it(content := file.read(_LARGEST)):
            return _unpacked(content)
    raise refusal("usage.site-numpy", file=path, name=NAME)


def from_pypi() -> dict[str, bytes]:
    kept = Path(cache_folder(), NAME)
    with suppress(OSError):
        if _is_it(content := kept.read_bytes()):
            return _unpacked(content)
    try:
        with urlopen(ADDRESS, timeout=PATIENCE) as response:
            content = response.read(_LARGEST)
    except (OSError, HTTPException) as error:
        raise Unobtainable(getattr(error, "reason", error)) from None
    if not _is_it(content):
        raise Unobtainable("SHA-256")
    with suppress(OSError):  # with no cache, the next build downloads it again
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(content)
    return _unpacked(content)
