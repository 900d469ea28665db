# The 5 tiles of King & Robber.
# Each is described at rotation 0. The format is in docs/tilesets.md.
format: carcassonne-tileset/1
name: king-and-robber
tiles:
  - id: KR1
    name: City edge with a monastery
    count: 1
    edges: CFFF
    marks: [monastery]
    parts:
      - {city: N}
      - {field: ENE ESE SSE SSW WSW WNW, borders: N}

  - id: KR2
    name: City edge with a gate road on the left and a garden
    count: 1
    edges: CFFR
    marks: [garden]
    parts:
      - {city: N}
      - {road: W}
      - {field: WNW, borders: N}
      - {field: ENE ESE SSE SSW WSW, borders: N}

  - id: KR3
    name: City edge with a gate road and a road bend
    count: 1
    edges: CRRR
    parts:
      - {city: N}
      - {road: W}
      - {road: E S}
      - {field: WNW, borders: N}
      - {field: ENE SSW WSW, borders: N}
      - {field: ESE SSE}

  - id: KR4
    name: City corner with two gate roads
    count: 1
    edges: CRRC
    parts:
      - {city: N W}
      - {road: E}
      - {road: S}
      - {field: ENE, borders: N}
      - {field: ESE, borders: N}
      - {field: SSE, borders: N}
      - {field: SSW, borders: N}

  - id: KR5
    name: Two city passages, one bridging the other
    count: 1
    edges: CCCC
    parts:
      - {city: E W}
      - {city: N S}
      - {field: centre, borders: E N}
      - {field: centre2, borders: E N}
