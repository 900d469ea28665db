# The 12 tiles of the River, and the source and the lake as the box of 2021 prints them.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: river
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

  - id: RV2
    name: River between two city edges
    count: 1
    edges: CWCW
    parts:
      - {city: N}
      - {city: S}
      - {river: E W}
      - {field: ENE WNW, borders: N}
      - {field: ESE WSW, borders: S}

  - id: RV3
    name: Bridge to a city edge
    count: 1
    edges: CWRW
    parts:
      - {city: N}
      - {road: S}
      - {river: E W}
      - {field: ENE, borders: N}
      - {field: WNW, borders: N}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: RV4
    name: Monastery by the river
    count: 1
    edges: FWRW
    marks: [monastery]
    parts:
      - {road: S}
      - {river: E W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: RV5
    name: Road bridge
    count: 1
    edges: WRWR
    parts:
      - {road: E W}
      - {river: N S}
      - {field: NNW WNW}
      - {field: NNE ENE}
      - {field: ESE SSE}
      - {field: SSW WSW}

  - id: RV6
    name: Straight river
    count: 2
    edges: FWFW
    parts:
      - {river: E W}
      - {field: NNW NNE ENE WNW}
      - {field: ESE SSE SSW WSW}

  - id: RV7
    name: River bend with a city corner
    count: 1
    edges: CWWC
    parts:
      - {city: N W}
      - {river: E S}
      - {field: ENE SSW, borders: N}
      - {field: ESE SSE}

  - id: RV8
    name: River bend with a road bend
    count: 1
    edges: RRWW
    parts:
      - {road: N E}
      - {river: S W}
      - {field: NNW ESE SSE WNW}
      - {field: NNE ENE}
      - {field: SSW WSW}

  - id: RV9
    name: River bend
    count: 1
    edges: FFWW
    parts:
      - {river: S W}
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}

  - id: RV9g
    name: River bend with a garden
    count: 1
    edges: FFWW
    marks: [garden]
    parts:
      - {river: S W}
      - {field: NNW NNE ENE ESE SSE WNW}
      - {field: SSW WSW}

  - id: RV10
    name: Lake
    count: 1
    edges: FFFW
    marks: [lake]
    parts:
      - {river: W}
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}

  # That the road and the spring part these fields in three is read from a picture of the tile.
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

  - id: RV10m
    name: Lake with a monastery
    stands-in-for: RV10
    printing: 2021
    edges: FFFW
    marks: [lake, monastery]
    parts:
      - {river: W}
      - {field: NNW NNE ENE ESE SSE SSW WSW WNW}
