"""Findings as they are shown: which ones, and each as a line that editors can follow."""

from collections.abc import Iterable

from ..findings import USAGE_CODES, Finding
from ..words import Words, printable


def without_caveats(findings: Iterable[Finding]) -> list[Finding]:
    """Leave out `may-continue`, for output that says it beside the points or shows no points."""
    return [finding for finding in findings if finding.code != "may-continue"]


def finding_line(finding: Finding, file: str, say: Words) -> str:
    place = [printable(file)] if file else []
    place += [str(finding.line), str(finding.column)] if file and finding.line else []
    labels = [":".join(place)] if place else []
    labels += [say.word("warning")] * (finding.severity == "warning")
    labels += [say("grammar.turn", turn=finding.turn)] if finding.turn else []
    line = ": ".join([*labels, finding.text(say.lang)])
    if finding.code in USAGE_CODES:
        return line
    return f"{line} {say('grammar.see', code=finding.code, rule=finding.rule)}"
