# The 24 tiles of Traders & Builders.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: traders-and-builders
tiles:
  - id: TB1
    name: City corner with grain
    count: 1
    edges: CFFC
    parts:
      - {city: N W, marks: [grain]}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: TB2
    name: City corner with wine
    count: 1
    edges: CFFC
    parts:
      - {city: N W, marks: [wine]}
      - {field: ENE ESE SSE SSW, borders: N}

  - id: TB3
    name: City passage with cloth, and a city edge
    count: 1
    edges: FCCC
    parts:
      - {city: E W, marks: [cloth]}
      - {city: S}
      - {field: NNW NNE, borders: E}
      - {field: centre, borders: E S}

  - id: TB4
    name: City passage with wine, and a city edge
    count: 1
    edges: FCCC
    parts:
      - {city: E W, marks: [wine]}
      - {city: S}
      - {field: NNW NNE, borders: E}
      - {field: centre, borders: E S}

  - id: TB5
    name: Three-sided city with grain
    count: 1
    edges: CCFC
    parts:
      - {city: N E W, marks: [grain]}
      - {field: SSE SSW, borders: N}

  - id: TB6
    name: City corner with cloth, and two city edges
    count: 1
    edges: CCCC
    parts:
      - {city: N W, marks: [cloth]}
      - {city: S}
      - {city: E}
      - {field: centre, borders: N S E}

  - id: TB7
    name: Long city corner with cloth and two gates
    count: 1
    edges: CRRC
    parts:
      - {city: N W, marks: [cloth]}
      - {road: S}
      - {road: E}
      - {field: SSW, borders: N}
      - {field: SSE, borders: N}
      - {field: ESE, borders: N}
      - {field: ENE, borders: N}

  - id: TB8
    name: City corner with wine, two gates and a garden
    count: 1
    edges: CRRC
    marks: [garden]
    parts:
      - {city: N W, marks: [wine]}
      - {road: S}
      - {road: E}
      - {field: SSW, borders: N}
      - {field: ESE SSE, borders: N}
      - {field: ENE, borders: N}

  - id: TB9
    name: City corner with cloth, a road and a city edge
    count: 1
    edges: CRCC
    parts:
      - {city: N W, marks: [cloth]}
      - {city: S}
      - {road: E}
      - {field: ENE, borders: N}
      - {field: ESE, borders: N S}

  - id: TB10
    name: City corner with grain, a road and a city edge
    count: 1
    edges: CRCC
    parts:
      - {city: N W, marks: [grain]}
      - {city: S}
      - {road: E}
      - {field: ENE, borders: N}
      - {field: ESE, borders: N S}

  - id: TB11
    name: City corner with cloth, a road and a garden
    count: 1
    edges: CRFC
    marks: [garden]
    parts:
      - {city: N W, marks: [cloth]}
      - {road: E}
      - {field: ENE, borders: N}
      - {field: ESE SSE SSW, borders: N}

  - id: TB12
    name: Long city corner with wine and a road
    count: 1
    edges: CRFC
    parts:
      - {city: N W, marks: [wine]}
      - {road: E}
      - {field: ENE, borders: N}
      - {field: ESE, borders: N}
      - {field: SSE SSW, borders: N}

  - id: TB13
    name: City gate with wine
    count: 1
    edges: CCRC
    parts:
      - {city: N E W, marks: [wine]}
      - {road: S}
      - {field: SSW, borders: N}
      - {field: SSE, borders: N}

  - id: TB14
    name: Two city corners, one with wine
    count: 1
    edges: CCCC
    parts:
      - {city: N W, marks: [wine]}
      - {city: E S}
      - {field: centre, borders: N E}

  - id: TB15
    name: City passage with wine
    count: 1
    edges: FCFC
    parts:
      - {city: E W, marks: [wine]}
      - {field: NNW NNE, borders: E}
      - {field: SSE SSW, borders: E}

  - id: TB16
    name: City edge with a road bending into it
    count: 1
    edges: CRFF
    parts:
      - {city: N}
      - {road: E}
      - {field: ENE, borders: N}
      - {field: ESE SSE SSW WSW WNW, borders: N}

  - id: TB17
    name: City passage with grain and a gate
    count: 1
    edges: FCRC
    parts:
      - {city: E W, marks: [grain]}
      - {road: S}
      - {field: NNW NNE, borders: E}
      - {field: SSW, borders: E}
      - {field: SSE, borders: E}

  - id: TB18
    name: City passage with wine and a gate
    count: 1
    edges: FCRC
    parts:
      - {city: E W, marks: [wine]}
      - {road: S}
      - {field: NNW NNE, borders: E}
      - {field: SSW, borders: E}
      - {field: SSE, borders: E}

  - id: TB19
    name: City passage with wine and two gates
    count: 1
    edges: RCRC
    parts:
      - {city: E W, marks: [wine]}
      - {road: N}
      - {road: S}
      - {field: NNW, borders: E}
      - {field: NNE, borders: E}
      - {field: SSE, borders: E}
      - {field: SSW, borders: E}

  - id: TB20
    name: Monastery with three roads
    count: 1
    edges: FRRR
    marks: [monastery]
    parts:
      - {road: E}
      - {road: S}
      - {road: W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: TB21
    name: City corner with grain and a road
    count: 1
    edges: CFRC
    parts:
      - {city: N W, marks: [grain]}
      - {road: S}
      - {field: SSW, borders: N}
      - {field: ENE ESE SSE, borders: N}

  - id: TB22
    name: Long city corner with grain and a road
    count: 1
    edges: CFRC
    parts:
      - {city: N W, marks: [grain]}
      - {road: S}
      - {field: SSW, borders: N}
      - {field: SSE, borders: N}
      - {field: ENE ESE, borders: N}

  - id: TB23
    name: City edge with a village and two roads
    count: 1
    edges: CFRR
    parts:
      - {city: N}
      - {road: W}
      - {road: S}
      - {field: WNW, borders: N}
      - {field: SSW WSW}
      - {field: ENE ESE SSE, borders: N}

  - id: TB24
    name: Road over a road
    count: 1
    edges: RRRR
    parts:
      - {road: N S}
      - {road: E W}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE}
      - {field: SSW WSW}
