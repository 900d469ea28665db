"""Tables and tiles as SVG and as text, drawn from the tile data. Computes no score."""
