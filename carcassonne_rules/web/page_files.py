"""The page's files, and what a browser may let them do."""

from pathlib import Path

MEDIA = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self' blob:",  # a photograph, which stays in the browser
    "connect-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}


def policy(more: dict[str, str]) -> str:
    """Return the Content-Security-Policy, with more directives or other ones."""
    return "; ".join(f"{name} {sources}" for name, sources in (POLICY | more).items())


def page_files() -> dict[str, bytes]:
    paths = sorted(Path(__file__).with_name("static").iterdir())
    return {path.name: path.read_bytes() for path in paths if path.suffix in MEDIA}
