# The 12 tiles of Abbey & Mayor, and the abbey, which is not in the deck.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: abbey-and-mayor
tiles:
  - id: AM1
    name: Full city with two shields
    count: 1
    edges: CCCC
    parts:
      - {city: N E S W, marks: [shield, shield]}

  - id: AM2
    name: City with a shield across another city
    count: 1
    edges: CCCC
    parts:
      - {city: N S, marks: [shield]}
      - {city: E W}
      - {field: centre, borders: N E}
      - {field: centre2, borders: N E}

  - id: AM3
    name: City passage, and a city edge with a shield
    count: 1
    edges: CCFC
    parts:
      - {city: N, marks: [shield]}
      - {city: E W}
      - {field: centre, borders: N E}
      - {field: SSE SSW, borders: N E}

  - id: AM4
    name: Two city edges, each with a road
    count: 1
    edges: CRRC
    parts:
      - {city: N}
      - {city: W}
      - {road: E}
      - {road: S}
      - {field: ENE, borders: N}
      - {field: SSW, borders: W}
      - {field: ESE SSE, borders: N W}

  - id: AM5
    name: Monastery with four roads
    count: 1
    edges: RRRR
    marks: [monastery]
    parts:
      - {road: N}
      - {road: W}
      - {road: S}
      - {road: E}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: AM6
    name: City edge with a road from the side
    count: 1
    edges: CFFR
    parts:
      - {city: N}
      - {road: W}
      - {field: WNW, borders: N}
      - {field: ENE ESE SSE SSW WSW, borders: N}

  - id: AM7
    name: City edge, and a road that bends past its wall
    count: 1
    edges: CRRF
    parts:
      - {city: N}
      - {road: E S}
      - {field: SSW WSW WNW, borders: N}
      - {field: ENE, borders: N}
      - {field: ESE SSE}

  - id: AM8
    name: City edge, and a road that bends the other way
    count: 1
    edges: CFRR
    parts:
      - {city: N}
      - {road: S W}
      - {field: ENE ESE SSE, borders: N}
      - {field: WNW, borders: N}
      - {field: SSW WSW}

  - id: AM9
    name: City edge with a shield, parting three fields
    count: 1
    edges: FFFC
    parts:
      - {city: W, marks: [shield]}
      - {field: NNW NNE, borders: W}
      - {field: ENE ESE, borders: W}
      - {field: SSE SSW, borders: W}

  - id: AM10
    name: Road that ends at a garden
    count: 1
    edges: FFRF
    marks: [garden]
    parts:
      - {road: S}
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: AM11
    name: Three roads joined, with no end
    count: 1
    edges: RRFR
    parts:
      - {road: N E W}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE SSW WSW}

  - id: AM12
    name: City passage with a shield, and a road through it
    count: 1
    edges: RCRC
    parts:
      - {city: E W, marks: [shield]}
      - {road: N S}
      - {field: SSE SSW, borders: E}
      - {field: NNW, borders: E}
      - {field: NNE, borders: E}

  - id: ABBEY
    name: Abbey
    edges: AAAA
    marks: [monastery]
    parts: []
