# The 18 tiles of the Tower.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: tower
tiles:
  - id: TO1
    name: City edge with a tower
    count: 2
    edges: CFFF
    marks: [tower]
    parts:
      - {city: N}
      - {field: ENE ESE SSE SSW WSW WNW, borders: N}

  - id: TO2
    name: Tower with a garden
    count: 1
    edges: FFFF
    marks: [garden, tower]
    parts:
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: TO3
    name: Monastery with a tower
    count: 1
    edges: FFFF
    marks: [tower, monastery]
    parts:
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: TO4
    name: Two road ends with a tower and a garden
    count: 1
    edges: FFRR
    marks: [garden, tower]
    parts:
      - {road: W}
      - {road: S}
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}

  - id: TO5
    name: Three-way junction with a tower
    count: 1
    edges: RRFR
    marks: [tower]
    parts:
      - {road: W}
      - {road: N}
      - {road: E}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE SSW WSW}

  - id: TO6
    name: Two road bends with a tower
    count: 1
    edges: RRRR
    marks: [tower]
    parts:
      - {road: N W}
      - {road: E S}
      - {field: NNW WNW}
      - {field: ESE SSE}
      - {field: NNE ENE SSW WSW}

  - id: TO7
    name: Crossroads with a tower
    count: 1
    edges: RRRR
    marks: [tower]
    parts:
      - {road: N}
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: TO8
    name: Road across a city passage, with a tower
    count: 1
    edges: RCRC
    marks: [tower]
    parts:
      - {city: E W}
      - {road: N S}
      - {field: NNW, borders: E}
      - {field: NNE, borders: E}
      - {field: SSE, borders: E}
      - {field: SSW, borders: E}

  - id: TO9
    name: City edge with a tower and a road to its gate
    count: 1
    edges: CFRF
    marks: [tower]
    parts:
      - {city: N}
      - {road: S}
      - {field: SSW WSW WNW, borders: N}
      - {field: ENE ESE SSE, borders: N}

  - id: TO10
    name: City edge with a tower and a bend
    count: 1
    edges: CFRR
    marks: [tower]
    parts:
      - {city: N}
      - {road: S W}
      - {field: ENE ESE SSE WNW, borders: N}
      - {field: SSW WSW}

  - id: TO11
    name: City edge with a tower and a straight road
    count: 1
    edges: CRFR
    marks: [tower]
    parts:
      - {city: N}
      - {road: E W}
      - {field: WNW, borders: N}
      - {field: ENE, borders: N}
      - {field: ESE SSE SSW WSW}

  - id: TO12
    name: City corner with a tower
    count: 1
    edges: CFFC
    marks: [tower]
    parts:
      - {city: N W}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: TO13
    name: Long city corner with a tower and a road
    count: 1
    edges: CRFC
    marks: [tower]
    parts:
      - {city: N W}
      - {road: E}
      - {field: ENE, borders: N}
      - {field: ESE, borders: N}
      - {field: SSE SSW, borders: N}

  - id: TO14
    name: Two city edges with a tower
    count: 1
    edges: CFFC
    marks: [tower]
    parts:
      - {city: N}
      - {city: W}
      - {field: ENE ESE SSE SSW, borders: N W}

  - id: TO15
    name: Road between two city edges, with a tower
    count: 1
    edges: CRCR
    marks: [tower]
    parts:
      - {city: N}
      - {city: S}
      - {road: E W}
      - {field: ENE WNW, borders: N}
      - {field: ESE WSW, borders: S}

  - id: TO16
    name: City gate with a tower
    count: 1
    edges: CCRC
    marks: [tower]
    parts:
      - {city: N E W}
      - {road: S}
      - {field: SSE, borders: N}
      - {field: SSW, borders: N}

  - id: TO17
    name: Three-sided city with a shield, a city edge and a tower
    count: 1
    edges: CCCC
    marks: [tower]
    parts:
      - {city: N E W, marks: [shield]}
      - {city: S}
      - {field: centre, borders: N S}
