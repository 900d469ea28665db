"""The tiles of one game: which kinds, how many of each, and which one starts."""

from collections.abc import Sequence

from ..findings import CarcassonneError, Finding, error_for, hinted, refusal
from ..syntax import reader as read
from ..syntax.spelling import fold, plain
from ..words import Phrase, phrase
from .sight import faces_seen, id_of, parse_sight, sight_of
from .tiles import Face, TileKind
from .tileset import TileSet, builtin


class Box:
    """Tile kinds by id. Kinds that are one for counting share a `pile`."""

    def __init__(
        self,
        names: Sequence[str],
        own: Sequence[TileSet],
        absent: Sequence[str],
        boxes: int,
        gardens: bool,
    ) -> None:
        self.kinds: dict[str, TileKind] = {}
        self.set_of: dict[str, str] = {}
        self.pile: dict[str, str] = {}
        self.counts: dict[str, int] = {}
        self._absent = absent
        self._found: dict[tuple[str, int | None, bool], Face] = {}
        sets = [*map(builtin, names), *own]
        starts: list[str] = []
        for tileset in sets:
            self._add(tileset, starts)
        for kind in self.kinds.values():
            twin = kind if gardens else self._without_garden(kind)
            copies = kind.count * (boxes if self.set_of[kind.id] == names[0] else 1)
            self.pile[kind.id] = twin.id
            self.counts[twin.id] = self.counts.get(twin.id, 0) + copies
        self._by_fold = {fold(tile_id): kind for tile_id, kind in self.kinds.items()}
        *unused, self.start = [self._by_fold[fold(tile_id)] for tile_id in starts]
        for kind in unused:  # a start tile that another takes the place of stays in the box
            self.counts[self.pile[kind.id]] -= 1

    def _add(self, tileset: TileSet, starts: list[str]) -> None:
        replaces = dict(tileset.replaces)
        ids = {fold(tile_id): tile_id for tile_id in self.kinds}
        for kind in tileset.kinds:
            home = tileset.name
            if kind.id in replaces:
                old = ids.pop(fold(replaces[kind.id]), None)
                if old is None and self._expansion_with(replaces[kind.id]):
                    continue
                if old is None:
                    raise refusal("bad-tileset.replaces", id=replaces[kind.id], name=tileset.name)
                del self.kinds[old]
                home = self.set_of[old]
                starts[:] = [kind.id if start == old else start for start in starts]
            if fold(kind.id) in ids:
                raise refusal("bad-tileset.taken-id", id=kind.id, name=tileset.name)
            self.kinds[kind.id], self.set_of[kind.id] = kind, home
        if tileset.start and fold(tileset.start) in map(fold, self.kinds):
            starts.append(tileset.start)

    def _without_garden(self, kind: TileKind) -> TileKind:
        if "garden" not in kind.marks:
            return kind
        parts = tuple(part for part in kind._parts if part.feature != "garden")
        for other in self.kinds.values():
            if other._parts == parts and other.marks == kind.marks - {"garden"}:
                return other
        return kind

    def look(self, face: Face) -> int:
        """Return the least rotation at which a tile looks as it does."""
        return next(other.rotation for other in face.kind._distinct if other.look == face.look)

    def _expansion_with(self, text: str) -> str | None:
        """Return the expansion, not in this game, that has such a tile."""
        sight = parse_sight(text)
        for name in self._absent:
            kinds = builtin(name).kinds
            if faces_seen(kinds, *sight) if sight else any(fold(k.id) == fold(text) for k in kinds):
                return name
        return None

    def kind(self, text: str) -> TileKind:
        """Return the kind that an id or a sight means, whichever way it is turned."""
        known = self.kinds.get(text) if type(text) is str else None
        return known or self.face(read.text(text), any_way=True).kind

    def face(self, text: str, rotation: int | None = None, *, any_way: bool = False) -> Face:
        """Return the face that `E`, `E/180` or a sight means. Raises if there is not just one."""
        kind = self.kinds.get(text)
        if kind:
            return kind._faces[rotation or 0]
        key = (text, rotation, any_way)
        face = self._found.get(key)
        if face is None:
            if len(self._found) > 1000:
                self._found.clear()
            face = self._found[key] = self._look_up(plain(text[:200]), rotation, any_way)
        return face

    def _look_up(self, text: str, rotation: int | None, any_way: bool) -> Face:
        name, slash, turned = (piece.strip() for piece in text.partition("/"))
        if slash:
            if rotation and rotation != read.rotation(turned):
                raise refusal("ambiguous-tile.two-rotations", tile=text, rotation=rotation)
            rotation = read.rotation(turned)
        if fold(name) in self._by_fold:
            return self._by_fold[fold(name)]._faces[rotation or 0]
        sight = parse_sight(name)
        faces = faces_seen(self.kinds.values(), *sight) if sight else []
        if not faces:
            raise self._unknown(name)
        if rotation:
            turned_so = [face.kind._faces[rotation] for face in faces]
            faces = [new for new, old in zip(turned_so, faces, strict=True) if new.look == old.look]
            if not faces:
                raise refusal("ambiguous-tile.sight-turned", tile=name, rotation=rotation)
        if len({face.kind if any_way else face for face in faces}) > 1:
            raise refusal("ambiguous-tile", tile=name, candidates=self._described(faces))
        return faces[0]

    def _described(self, faces: Sequence[Face]) -> list[Phrase]:
        kinds = self.kinds.values()
        return [
            phrase("grammar.candidate", sight=sight_of(face, kinds), id=id_of(face))
            for face in faces[:8]
        ]

    def _unknown(self, name: str) -> CarcassonneError:
        expansion = self._expansion_with(name)
        sight = parse_sight(name)
        faces = [face for kind in self.kinds.values() for face in kind._distinct]
        if sight:
            misses = {face: sum(map(str.__ne__, face.edges, sight[0])) for face in faces}
            near = [face for face in faces if misses[face] == min(misses.values())]
        else:
            from difflib import get_close_matches

            ids = get_close_matches(fold(name), self._by_fold, 3, 0.5)
            near = [self._by_fold[tile_id]._faces[0] for tile_id in ids]
        if expansion and (not sight or "W" in sight[0]):
            return refusal("unknown-tile.expansion", tile=name, name=expansion)
        finding = Finding("unknown-tile", tile=name)
        if near:
            hinted(finding, "near-tiles", candidates=self._described(near))
        if expansion:
            hinted(finding, "in-expansion", name=expansion)
        return error_for(finding)
