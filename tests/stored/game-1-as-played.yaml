format: carcassonne-game/1
players: [red, "No", 小藍]
expansions: [river, inns-and-cathedrals]
rules: {mismatch: open, printing: 2021, start-tile: shuffled-in, sixth-player: allowed, tie: first-player-loses}
boxes: {base: 2, inns-and-cathedrals: 2}
about: {event: Club night, date: "2026-03-14", table: 3}
note: The second game
colours: {red: green, 小藍: 黑}
conceded: ["No"]
start:
  player: red
  partial: true
  scores: {red: 5, "No": 9, 小藍: 0}
  tiles:
    - {tile: RV10m, at: [0, 0], rotation: 0, note: the lake}
    - {tile: "?", at: [0, 1], rotation: 0}
    - {tile: U, at: [1, 0], rotation: 0, stands: true}
  figures:
    - {player: red, meeple: monastery, at: [0, 0], note: by the lake}
    - {player: 小藍, big-meeple: road E, at: [1, 0]}
turns:
  - {player: "No", tile: U, at: [2, 0], rotation: 0, meeple: road E, stands: true, note: "out of turn, and taken"}
