# The 30 tiles of Princess & Dragon.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: princess-and-dragon
tiles:
  - id: PD1
    name: Volcano
    count: 1
    edges: FFFF
    marks: [volcano]
    parts:
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: PD2
    name: Two road bends with a portal
    count: 1
    edges: RRRR
    marks: [portal]
    parts:
      - {road: N W}
      - {road: E S}
      - {field: NNW WNW}
      - {field: ESE SSE}
      - {field: NNE ENE SSW WSW}

  - id: PD3
    name: Volcano with a road
    count: 1
    edges: FFRF
    marks: [volcano]
    parts:
      - {road: S}
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: PD4
    name: City edge with a dragon and a garden
    count: 1
    edges: CFFF
    marks: [dragon, garden]
    parts:
      - {city: N}
      - {field: ENE ESE SSE SSW WSW WNW, borders: N}

  - id: PD5
    name: City edge with a volcano
    count: 1
    edges: CFFF
    marks: [volcano]
    parts:
      - {city: N}
      - {field: ENE ESE SSE SSW WSW WNW, borders: N}

  - id: PD6
    name: Monastery with three roads and a dragon
    count: 1
    edges: FRRR
    marks: [dragon, monastery]
    parts:
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: PD7
    name: Three-way junction with a dragon
    count: 1
    edges: FRRR
    marks: [dragon]
    parts:
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: PD8
    name: Three-way junction with a portal
    count: 1
    edges: FRRR
    marks: [portal]
    parts:
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: PD9
    name: City edge with a princess and a junction
    count: 1
    edges: CRRR
    parts:
      - {city: N, marks: [princess]}
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: ENE WNW, borders: N}
      - {field: SSW WSW}
      - {field: ESE SSE}

  - id: PD10
    name: City edge with a princess, and a corner with a shield
    count: 1
    edges: CCCF
    parts:
      - {city: N, marks: [princess]}
      - {city: E S, marks: [shield]}
      - {field: WSW WNW, borders: N}
      - {field: centre, borders: N E}

  - id: PD11
    name: Three-sided city with a princess
    count: 1
    edges: CCFC
    parts:
      - {city: N E W, marks: [princess]}
      - {field: SSE SSW, borders: N}

  - id: PD12
    name: Three-sided city with a shield and a portal
    count: 1
    edges: CCFC
    marks: [portal]
    parts:
      - {city: N E W, marks: [shield]}
      - {field: SSE SSW, borders: N}

  - id: PD13
    name: Monastery in a city, with a dragon
    count: 1
    edges: CCFC
    marks: [dragon, monastery]
    parts:
      - {city: N E W}
      - {field: SSE SSW, borders: N}

  - id: PD14
    name: Road bend with a dragon
    count: 2
    edges: FFRR
    marks: [dragon]
    parts:
      - {road: S W}
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}

  - id: PD15
    name: Road bend with a volcano
    count: 1
    edges: FFRR
    marks: [volcano]
    parts:
      - {road: S W}
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}

  - id: PD16
    name: Straight road with a dragon
    count: 1
    edges: FRFR
    marks: [dragon]
    parts:
      - {road: E W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE SSW WSW}

  - id: PD17
    name: Straight road with a volcano
    count: 1
    edges: FRFR
    marks: [volcano]
    parts:
      - {road: E W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE SSW WSW}

  - id: PD18
    name: Long city corner with a princess
    count: 1
    edges: CFFC
    parts:
      - {city: N W, marks: [princess]}
      - {field: ENE ESE, borders: N}
      - {field: SSE SSW, borders: N}

  - id: PD19
    name: City corner with a dragon
    count: 1
    edges: CFFC
    marks: [dragon]
    parts:
      - {city: N W}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: PD20
    name: City corner with a princess and a garden
    count: 1
    edges: CFFC
    marks: [garden]
    parts:
      - {city: N W, marks: [princess]}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: PD21
    name: Two city edges with a volcano
    count: 1
    edges: CCFF
    marks: [volcano]
    parts:
      - {city: E}
      - {city: N}
      - {field: SSE SSW WSW WNW, borders: E N}

  - id: PD22
    name: City passage with a shield and a dragon
    count: 1
    edges: FCFC
    marks: [dragon]
    parts:
      - {city: E W, marks: [shield]}
      - {field: NNW NNE, borders: E}
      - {field: SSE SSW, borders: E}

  - id: PD23
    name: City corner with a princess and a bend
    count: 1
    edges: CRRC
    parts:
      - {city: N W, marks: [princess]}
      - {road: E S}
      - {field: ENE SSW, borders: N}
      - {field: ESE SSE}

  - id: PD24
    name: City corner with a portal and a bend
    count: 1
    edges: CRRC
    marks: [portal]
    parts:
      - {city: N W}
      - {road: E S}
      - {field: ENE SSW, borders: N}
      - {field: ESE SSE}

  - id: PD25
    name: Road across a city passage, with a dragon
    count: 1
    edges: RCRC
    marks: [dragon]
    parts:
      - {city: E W}
      - {road: N S}
      - {field: NNW NNE, borders: E}
      - {field: SSE SSW, borders: E}

  - id: PD26
    name: City edge with a dragon and a bend to the west
    count: 1
    edges: CFRR
    marks: [dragon]
    parts:
      - {city: N}
      - {road: S W}
      - {field: ENE ESE SSE WNW, borders: N}
      - {field: SSW WSW}

  - id: PD27
    name: City edge with a portal and a bend to the west
    count: 1
    edges: CFRR
    marks: [portal]
    parts:
      - {city: N}
      - {road: S W}
      - {field: ENE ESE SSE WNW, borders: N}
      - {field: SSW WSW}

  - id: PD28
    name: City edge with a dragon and a bend to the east
    count: 1
    edges: CRRF
    marks: [dragon]
    parts:
      - {city: N}
      - {road: E S}
      - {field: ENE SSW WSW WNW, borders: N}
      - {field: ESE SSE}

  - id: PD29
    name: City edge with a portal and a bend to the east
    count: 1
    edges: CRRF
    marks: [portal]
    parts:
      - {city: N}
      - {road: E S}
      - {field: ENE SSW WSW WNW, borders: N}
      - {field: ESE SSE}

  - id: PD12n
    name: Three-sided city with a portal
    stands-in-for: PD12
    edges: CCFC
    marks: [portal]
    parts:
      - {city: N E W}
      - {field: SSE SSW, borders: N}
