format: carcassonne-tileset/1
name: club-tiles
start: spring
tiles:
  - id: spring
    name: A source by a road
    replaces: RV1
    count: 1
    edges: FWFR
    marks: [source]
    parts:
      - {river: E}
      - {road: W, marks: [inn]}
      - {field: WNW NNW NNE ENE}
      - {field: ESE SSE SSW WSW}
  - id: ford
    count: 1
    edges: CWFW
    drawn: first
    puts-away: RV2
    parts:
      - {river: E W}
      - {city: N, marks: [shield]}
      - {field: WNW ENE, borders: N}
      - {field: ESE SSE SSW WSW}
  - id: Bclub
    stands-in-for: B
    printing: 2021
    edges: FFFF
    marks: [monastery]
    parts:
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}
