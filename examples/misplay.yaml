# A monastery was laid against a city, and nobody noticed.
# Try: carcassonne explain examples/misplay.yaml
about: {event: Club night, table: 3}
players: [Ann, Bo]
colours: {Ann: green, Bo: black}
turns:
  - {tile: G, at: [0, -1], rotation: 90, meeple: city}
  - {tile: B, at: [0, -2], meeple: monastery, stands: true, note: noticed at the end}
