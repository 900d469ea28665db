"""`abbot: recall` in a turn."""

from ...findings import Finding, Json
from ...rules.figures import FIGURE_KINDS
from ...rules.forms import ActionForm, spot_schema
from ...rules.moves import NOTHING, Action
from ...syntax.reader import Entry
from ...syntax.spelling import term


class Recall(ActionForm):
    def schema(self) -> dict[str, Json]:
        return {"abbot": spot_schema("recall")}

    def read(self, turn: Entry) -> Action:
        written = {kind: turn.values.get(kind) for kind in FIGURE_KINDS if kind in turn}
        recalled = [kind for kind, value in written.items() if term(str(value)) == "recall"]
        for kind in recalled:
            del turn.values[kind]  # or it would be read again, as a spot
            if kind != "abbot":
                turn.refuse(Finding("wrong-figure.recall"))
        return Action("recall") if "abbot" in recalled else NOTHING

    def write(self, action: Action) -> Json:
        return {"abbot": "recall"}
