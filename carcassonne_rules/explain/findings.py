"""A finding as a line that editors can follow."""

from ..findings import Finding
from ..words import Words, printable


def finding_line(finding: Finding, file: str, say: Words) -> str:
    place = [printable(file)] if file else []
    place += [str(finding.line), str(finding.column)] if file and finding.line else []
    labels = [":".join(place)] if place else []
    labels += [say.word("warning")] * (finding.severity == "warning")
    labels += [say("grammar.turn", turn=finding.turn)] if finding.turn else []
    line = ": ".join([*labels, finding.text(say.lang)])
    if finding.code in ("usage", "cannot-open", "cannot-write"):
        return line
    return f"{line} {say('grammar.see', code=finding.code, rule=finding.rule)}"
