"""Pyodide's files at the pinned version: from a folder, or through npm and a cache."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

from ... import Finding, InvalidInputError

VERSION = "314.0.8"
INTEGRITY = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
FILES = {  # each with its SHA-256
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
PATIENCE = 300  # seconds, for npm


def refusal(key: str, /, **facts: object) -> InvalidInputError:
    return InvalidInputError([Finding(key, **facts)])


def from_folder(folder: str) -> dict[str, bytes]:
    files = {}
    for name, digest in FILES.items():
        try:
            files[name] = Path(folder, name).read_bytes()
        except OSError:
            raise refusal("usage.site-lacks", folder=folder, name=name, version=VERSION) from None
        if hashlib.sha256(files[name]).hexdigest() != digest:
            raise refusal("usage.site-other", folder=folder, name=name, version=VERSION)
    return files


def cache_folder() -> Path:
    named = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    usual = os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")
    return Path(named or usual, "carcassonne-rules")


def _unpacked(archive: Path) -> dict[str, bytes] | None:
    """Return the files of the npm package, or None unless this is exactly that."""
    with suppress(OSError):
        if hashlib.sha512(archive.read_bytes()).digest() == base64.b64decode(INTEGRITY):
            with tarfile.open(archive) as package:
                members = {name: package.extractfile(f"package/{name}") for name in FILES}
                return {name: member.read() for name, member in members.items() if member}
    return None


def _download(folder: str) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise refusal("usage.site-no-npm", version=VERSION)
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=PATIENCE)
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = getattr(error, "strerror", None) or "ETIMEDOUT"
        raise refusal("usage.site-npm", version=VERSION, reason=reason) from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").strip().splitlines()
        raise refusal("usage.site-npm", version=VERSION, reason=lines[0] if lines else "?")


def from_npm() -> dict[str, bytes]:
    kept = cache_folder() / f"pyodide-{VERSION}.tgz"
    if files := _unpacked(kept):
        return files
    with tempfile.TemporaryDirectory() as scratch:
        _download(scratch)
        files = _unpacked(Path(scratch, kept.name))
        if files is None:
            raise refusal("usage.site-integrity", version=VERSION)
        with suppress(OSError):  # with no cache, the next build downloads it again
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(scratch, kept.name), kept)
    return files
