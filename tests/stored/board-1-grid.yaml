$schema: board.schema.json
format: carcassonne-board/1
players: [red, "No", 小藍]
partial: true
scores: {red: 0, "No": 2, 小藍: 0}
grid: |
  .     E/180  FFFF
  FRFR  D      ?
figures:
  - {player: red, meeple: city S, at: [1, 0]}
  - {player: 小藍, meeple: monastery, at: [2, 0]}
