"""Put a site into a folder. Only what an earlier site has listed as its own is ever replaced."""

import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from .runtime import refusal

LIST = "carcassonne-site.json"
LAST = "service-worker.js"  # by which browsers learn of a new version


def _listed(folder: Path) -> set[str]:
    """Return the names of an earlier site's files, if one is here."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        return {LIST, *json.loads((folder / LIST).read_bytes())["files"]}
    return set()


def check(name: str, force: bool) -> None:
    folder = Path(name)
    if not name or (os.path.lexists(folder) and not folder.is_dir()):
        raise refusal("usage.site-not-a-folder")
    if folder.is_dir() and os.listdir(folder) and not _listed(folder) and not force:
        raise refusal("usage.site-not-ours")


def _list_of(names: set[str]) -> bytes:
    return json.dumps({"files": sorted(names - {LIST})}, indent=1).encode()


def write(name: str, files: dict[str, bytes]) -> None:
    folder = Path(name)
    folder.mkdir(parents=True, exist_ok=True)
    present = set(os.listdir(folder))
    earlier = _listed(folder) & present
    for file in (*files, LIST):
        if file not in earlier and os.path.lexists(folder / file):
            raise refusal("usage.site-in-the-way", name=file)
    # All is written before anything is replaced, so a full disk leaves the earlier site whole.
    with tempfile.TemporaryDirectory(prefix=".carcassonne-", dir=folder) as scratch:
        lists = {"both": _list_of(earlier | set(files)), "new": _list_of(set(files))}
        for file, content in (files | lists).items():
            Path(scratch, file).write_bytes(content)
        os.replace(Path(scratch, "both"), folder / LIST)  # an interrupted build can be run again
        for file in sorted(files, key=lambda file: file == LAST):
            os.replace(Path(scratch, file), folder / file)
        for file in earlier - {LIST, *files}:
            (folder / file).unlink()
        os.replace(Path(scratch, "new"), folder / LIST)
