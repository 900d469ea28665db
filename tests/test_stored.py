"""What users have stored opens, whole, in every later release."""

import pytest
import yaml
from helpers import ROOT, data_of

from carcassonne_rules import load

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("game-1.yaml", [59, 54, 14]),
        ("board-1.json", [59, 54, 14]),
        ("game-1-under-way.yaml", [7, 13, 23]),
        ("game-1-as-played.yaml", [8, 9, 2]),
        ("board-1-scanned.yaml", [3, 1, 0]),
        ("game-1-abbeys-and-fork.yaml", [33, 36, 19]),
        ("game-1-among-wagons.yaml", [3, 4, 0]),
        ("board-1-new-barn.yaml", [11, 9, 9]),
    ],
)
def test_a_stored_file_opens_whole(name, totals):
    document = load(STORED / name)
    assert document.final_scores() == dict(zip(["red", "No", "小藍"], totals, strict=True))
    assert data_of(document) == yaml.safe_load((STORED / name).read_text("utf-8"))
