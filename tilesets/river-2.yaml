# The 12 tiles of River II. Its source is that of the River, and with both there is only one.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: river-2
start: RV1
tiles:
  - id: RV1
    name: Source
    count: 1
    edges: FWFF
    marks: [source]
    parts:
      - {river: E}
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  - id: RW1
    name: Lake with a city edge
    count: 1
    drawn: shuffled
    edges: FCFW
    marks: [lake]
    parts:
      - {city: E}
      - {field: NNW NNE WNW, borders: E}
      - {field: SSE SSW WSW, borders: E}
      - {river: W}

  - id: RW2
    name: Lake with a volcano
    count: 1
    puts-away: RV10
    edges: FFFW
    marks: [lake, volcano]
    parts:
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}
      - {river: W}

  - id: RW3
    name: Fork
    count: 1
    drawn: first
    edges: WWFW
    parts:
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE SSW WSW}
      - {river: N E W}

  - id: RW4
    name: City across the river
    count: 1
    edges: WCWC
    parts:
      - {city: E W}
      - {field: NNE SSE, borders: E}
      - {field: NNW SSW, borders: E}
      - {river: N S}

  - id: RW5
    name: Monastery by the river
    count: 1
    edges: FWFW
    marks: [monastery]
    parts:
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE SSW WSW}
      - {river: E W}

  - id: RW6
    name: Bridge with an inn
    count: 1
    edges: WRWR
    parts:
      - {road: E W, marks: [inn]}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE}
      - {field: SSW WSW}
      - {river: N S}

  - id: RW7
    name: Bridge to a city edge
    count: 1
    edges: CWRW
    parts:
      - {city: N}
      - {road: S}
      - {field: ENE, borders: N}
      - {field: WNW, borders: N}
      - {field: ESE SSE}
      - {field: SSW WSW}
      - {river: E W}

  - id: RW8
    name: River bend with a garden
    count: 1
    edges: FFWW
    marks: [garden]
    parts:
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}
      - {river: S W}

  - id: RW9
    name: River bend by a city corner with a shield
    count: 1
    edges: CWWC
    parts:
      - {city: N W, marks: [shield]}
      - {field: ENE SSW, borders: N}
      - {field: ESE SSE}
      - {river: E S}

  - id: RW10
    name: River bend with the pig herd
    count: 1
    edges: WFFW
    parts:
      - {field: NNE ENE ESE SSE SSW WSW, marks: [pig-herd]}
      - {field: NNW WNW}
      - {river: N W}

  - id: RW11
    name: River bend and road bend
    count: 1
    edges: RRWW
    parts:
      - {road: N E}
      - {field: NNW ESE SSE WNW}
      - {field: NNE ENE}
      - {field: SSW WSW}
      - {river: S W}

  - id: RV1r
    name: Source with a road
    stands-in-for: RV1
    printing: 2021
    edges: RWFR
    marks: [source]
    parts:
      - {road: N W}
      - {river: E}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE SSW WSW}
