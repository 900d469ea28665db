"""What users have stored opens, whole, in every later release."""

import pytest
import yaml
from helpers import ROOT, data_of

from carcassonne_rules import load

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize("name", ["game-1.yaml", "board-1.json"])
def test_a_stored_file_opens_whole(name):
    document = load(STORED / name)
    assert document.final_scores() == {"red": 59, "No": 54, "小藍": 14}
    assert data_of(document) == yaml.safe_load((STORED / name).read_text("utf-8"))
