"""Trains the networks on tables composed from pictures of tiles. See docs/photos.md."""
