"""Tile kinds: read from `tilesets/`, turned four ways, and found by id or by sight."""
