"""Bytes and text into plain data, as people type and save it. Knows nothing of the rules."""
