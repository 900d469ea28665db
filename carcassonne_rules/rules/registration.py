"""Check what an expansion's folder declares, and make its words known to the layers below."""

import os
import sys
from collections.abc import Iterator
from types import ModuleType

from ..ahead import ahead
from ..catalog.marks import add_marks
from ..findings import add_codes, add_kinds
from ..syntax import reader as read
from ..syntax.parsing import Source
from ..syntax.spelling import add_spellings
from ..words import add_catalogs
from .expansion import BASE, Expansion
from .figures import CORNER_KINDS, FIGURE_KINDS
from .slots import Derived, Note, Scratch, Slot
from .steps import Question

EXPANSIONS: dict[str, Expansion] = {}
FOLDERS: dict[str, str] = {}


def everything() -> list[Expansion]:
    """Return the base game, and then every expansion."""
    return [BASE, *EXPANSIONS.values()]


def data_files(name: str, base_folder: str) -> dict[str, dict[str, object]]:
    """Read the YAML file of this name for the base game, and for each expansion that has one."""
    return ahead(f"files {name} {len(FOLDERS)}", lambda: _read_files(name, base_folder))


def _read_files(name: str, base_folder: str) -> dict[str, dict[str, object]]:
    files = {}
    for expansion, folder in {"base": base_folder, **FOLDERS}.items():
        if os.path.exists(path := os.path.join(folder, name)):
            with open(path, "rb") as file:
                files[expansion] = read.mapping(Source(file.read()).data)
    return files


def register(package: ModuleType) -> None:
    """Add the package's `EXPANSION`. Raises TypeError if it could not be saved or drawn whole."""
    expansion: Expansion = package.EXPANSION
    if faults := [*_unwritable(expansion, package), *_undrawable(expansion)]:
        raise TypeError(f"{expansion.name} cannot be registered: {'; '.join(faults)}")
    EXPANSIONS[expansion.name] = expansion
    FOLDERS[expansion.name] = package.__path__[0]
    FIGURE_KINDS.extend(expansion.figures)
    CORNER_KINDS.update(kind for kind, rule in expansion.figures.items() if rule.on_corner)
    add_marks(expansion.marks)
    add_codes(expansion.codes)
    add_kinds(expansion.slips, expansion.warnings)
    add_spellings(expansion.spellings)
    add_catalogs(os.path.join(FOLDERS[expansion.name], "words"))


def _unwritable(expansion: Expansion, package: ModuleType) -> Iterator[str]:
    for note in _notes_in(package):
        if note not in expansion.state:
            yield f"{note.name!r} is not listed in its state"
    names = [note.name for other in everything() for note in other.state]
    for note in expansion.state:
        if note.name in names:
            yield f"the name {note.name!r} is taken"
        names.append(note.name)
        if not isinstance(note, Slot | Scratch | Derived):
            yield f"{note.name!r} must be a Slot, a Scratch or Derived"
        if isinstance(note, Slot) and not all([note.read, note.write, note.schema]):
            yield f"{note.name!r} must say how it is read, written and described in the schema"
    for question in expansion.questions:
        for method in ("read", "write", "schema", "describe") if question.has_key else ():
            if getattr(type(question), method) is getattr(Question, method):
                yield f"the question {question.kind!r} has no {method}"


def _notes_in(package: ModuleType) -> set[Note[object]]:
    inside = f"{package.__name__}."
    modules = [module for name, module in list(sys.modules.items()) if name.startswith(inside)]
    values = [value for module in (package, *modules) for value in vars(module).values()]
    return {value for value in values if isinstance(value, Note)}


def _undrawable(expansion: Expansion) -> Iterator[str]:
    art, titles = expansion.art, [title.name for title in expansion.titles]
    drawn = {*art.marks, *art.figures, *art.titles}
    for name in (*expansion.marks, *expansion.figures, *titles):
        if name not in drawn:
            yield f"{name!r} has no art"
