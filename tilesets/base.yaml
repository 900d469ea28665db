# The 72 tiles of the base game, 2014 edition, 8 of them with a garden.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: base
start: D
tiles:
  - id: A
    name: Monastery with a road
    count: 2
    edges: FFRF
    marks: [monastery]
    parts:
      - {road: S}
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: B
    name: Monastery
    count: 4
    edges: FFFF
    marks: [monastery]
    parts:
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: C
    name: Full city with a shield
    count: 1
    edges: CCCC
    parts:
      - {city: N E S W, marks: [shield]}

  - id: D
    name: City edge with a straight road
    count: 4
    edges: CRFR
    parts:
      - {city: N}
      - {road: E W}
      - {field: ENE WNW, borders: N}
      - {field: ESE SSE SSW WSW}

  - id: E
    name: City edge
    count: 4
    edges: CFFF
    parts:
      - {city: N}
      - {field: ENE ESE SSE SSW WSW WNW, borders: N}

  - id: Eg
    name: City edge with a garden
    count: 1
    edges: CFFF
    marks: [garden]
    parts:
      - {city: N}
      - {field: ENE ESE SSE SSW WSW WNW, borders: N}

  - id: F
    name: City passage with a shield
    count: 2
    edges: FCFC
    parts:
      - {city: E W, marks: [shield]}
      - {field: NNW NNE, borders: E}
      - {field: SSE SSW, borders: E}

  - id: G
    name: City passage
    count: 1
    edges: FCFC
    parts:
      - {city: E W}
      - {field: NNW NNE, borders: E}
      - {field: SSE SSW, borders: E}

  - id: H
    name: Two facing city edges
    count: 2
    edges: CFCF
    parts:
      - {city: N}
      - {city: S}
      - {field: ENE ESE WSW WNW, borders: N S}

  - id: Hg
    name: Two facing city edges with a garden
    count: 1
    edges: CFCF
    marks: [garden]
    parts:
      - {city: N}
      - {city: S}
      - {field: ENE ESE WSW WNW, borders: N S}

  - id: I
    name: Two neighbouring city edges
    count: 1
    edges: CFFC
    parts:
      - {city: N}
      - {city: W}
      - {field: ENE ESE SSE SSW, borders: N W}

  - id: Ig
    name: Two neighbouring city edges with a garden
    count: 1
    edges: CFFC
    marks: [garden]
    parts:
      - {city: N}
      - {city: W}
      - {field: ENE ESE SSE SSW, borders: N W}

  - id: J
    name: City edge with a bend to the east
    count: 3
    edges: CRRF
    parts:
      - {city: N}
      - {road: E S}
      - {field: ENE SSW WSW WNW, borders: N}
      - {field: ESE SSE}

  - id: K
    name: City edge with a bend to the west
    count: 3
    edges: CFRR
    parts:
      - {city: N}
      - {road: S W}
      - {field: ENE ESE SSE WNW, borders: N}
      - {field: SSW WSW}

  - id: L
    name: City edge with a junction
    count: 3
    edges: CRRR
    parts:
      - {city: N}
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: ENE WNW, borders: N}
      - {field: SSW WSW}
      - {field: ESE SSE}

  - id: M
    name: City corner with a shield
    count: 1
    edges: CFFC
    parts:
      - {city: N W, marks: [shield]}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: Mg
    name: City corner with a shield and a garden
    count: 1
    edges: CFFC
    marks: [garden]
    parts:
      - {city: N W, marks: [shield]}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: N
    name: City corner
    count: 2
    edges: CFFC
    parts:
      - {city: N W}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: Ng
    name: City corner with a garden
    count: 1
    edges: CFFC
    marks: [garden]
    parts:
      - {city: N W}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: O
    name: City corner with a shield and a bend
    count: 2
    edges: CRRC
    parts:
      - {city: N W, marks: [shield]}
      - {road: E S}
      - {field: ENE SSW, borders: N}
      - {field: ESE SSE}

  - id: P
    name: City corner with a bend
    count: 3
    edges: CRRC
    parts:
      - {city: N W}
      - {road: E S}
      - {field: ENE SSW, borders: N}
      - {field: ESE SSE}

  - id: Q
    name: Three-sided city with a shield
    count: 1
    edges: CCFC
    parts:
      - {city: N E W, marks: [shield]}
      - {field: SSE SSW, borders: N}

  - id: R
    name: Three-sided city
    count: 2
    edges: CCFC
    parts:
      - {city: N E W}
      - {field: SSE SSW, borders: N}

  - id: Rg
    name: Three-sided city with a garden
    count: 1
    edges: CCFC
    marks: [garden]
    parts:
      - {city: N E W}
      - {field: SSE SSW, borders: N}

  - id: S
    name: City gate with a shield
    count: 2
    edges: CCRC
    parts:
      - {city: N E W, marks: [shield]}
      - {road: S}
      - {field: SSE, borders: N}
      - {field: SSW, borders: N}

  - id: T
    name: City gate
    count: 1
    edges: CCRC
    parts:
      - {city: N E W}
      - {road: S}
      - {field: SSE, borders: N}
      - {field: SSW, borders: N}

  - id: U
    name: Straight road
    count: 7
    edges: FRFR
    parts:
      - {road: E W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE SSW WSW}

  - id: Ug
    name: Straight road with a garden
    count: 1
    edges: FRFR
    marks: [garden]
    parts:
      - {road: E W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE SSW WSW}

  - id: V
    name: Road bend
    count: 8
    edges: FFRR
    parts:
      - {road: S W}
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}

  - id: Vg
    name: Road bend with a garden
    count: 1
    edges: FFRR
    marks: [garden]
    parts:
      - {road: S W}
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}

  - id: W
    name: Three-way junction
    count: 4
    edges: FRRR
    parts:
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: X
    name: Crossroads
    count: 1
    edges: RRRR
    parts:
      - {road: N}
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE}
      - {field: SSW WSW}
