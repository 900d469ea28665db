# A printing whose source has a road.
# Try: carcassonne tiles --tileset examples/tilesets/source-with-road.yaml
# Describe each at rotation 0. Every side and half-edge belongs to exactly one part.
# "borders" names a side of each city that a field touches. Without "replaces", a tile is added.
format: carcassonne-tileset/1
name: my-printing
tiles:
  - id: RV1r
    name: Source with a road
    replaces: RV1
    count: 1
    edges: FWFR
    marks: [source]
    parts:
      - {river: E}
      - {road: W}
      - {field: WNW NNW NNE ENE}
      - {field: ESE SSE SSW WSW}
