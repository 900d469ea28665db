"""Where a command's words go: text or JSON, in a language, with colour only on a terminal."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from ..explain.findings import finding_line
from ..files.writing import to_json
from ..findings import USAGE_CODES, CarcassonneError, Finding
from ..words import LANGUAGES, language, words


def _locale() -> str:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    tag = next(filter(None, map(os.environ.get, names)), "")
    if not tag and sys.platform == "win32":
        import ctypes
        import locale

        tag = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return language(tag) or "en"


class Console:
    def __init__(self, as_json: bool = False, lang: str | None = None, piped: bool = False) -> None:
        """`piped` says that standard output is a file in the making, so findings stay out of it."""
        self.as_json, self.piped = as_json, piped
        self.say = words(language(lang or _locale()) or "en")
        self.colour = (
            sys.stdout.isatty()
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
        )
        if lang and not language(lang):
            self.stop("", [Finding("usage.lang", value=lang, known=LANGUAGES)])

    @property
    def width(self) -> int:
        try:
            return max(30, int(os.environ.get("COLUMNS") or os.get_terminal_size().columns or 80))
        except (OSError, ValueError):
            return 200

    def bold(self, text: str) -> str:
        return f"\x1b[1m{text}\x1b[0m" if self.colour else text

    def lines(self, lines: Iterable[str]) -> None:
        sys.stdout.write("".join(f"{line}\n" for line in lines))

    def prose(self, paragraphs: Iterable[str], indent: str = "") -> list[str]:
        from ..render.columns import wrapped

        width = min(self.width, 100) - len(indent) - 2
        return [
            indent + "  " * bool(number) + line
            for paragraph in paragraphs
            for number, line in enumerate(wrapped(paragraph, width))
        ]

    def json(self, data: dict[str, Any]) -> None:
        self.lines([to_json(data)])

    def findings(self, file: str, findings: Iterable[Finding]) -> list[dict[str, Any]]:
        return [finding.to_dict(self.say.lang) | {"file": file or None} for finding in findings]

    def warn(self, file: str, findings: Iterable[Finding]) -> None:
        for finding in findings:
            print(finding_line(finding, file, self.say), file=sys.stderr)

    def report(self, file: str, findings: Sequence[Finding], status: int) -> None:
        if self.as_json:
            self.json({"valid": False, "findings": self.findings(file, findings)})
        elif status == 2 or self.piped:
            self.warn(file, findings)
        else:
            self.lines(finding_line(finding, file, self.say) for finding in findings)

    def stop(self, file: str, findings: Sequence[Finding], status: int = 1) -> NoReturn:
        status = 2 if findings[0].code in USAGE_CODES else status
        self.report(file, findings, status)
        raise SystemExit(status)

    @contextmanager
    def refusing(self, file: str = "", status: int = 1) -> Iterator[None]:
        """End the command with the findings of any refusal inside the block."""
        try:
            yield
        except CarcassonneError as error:
            self.stop(file, error.findings, status)
