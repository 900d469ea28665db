format: carcassonne-board/1
players: [red, "No", 小藍]
scanned: true
scores: {red: 0, "No": 1, 小藍: 0}
tiles:
  - {tile: D, at: [0, 0], rotation: 0}
  - {tile: U, at: [1, 0], rotation: 0, note: "Doubtful: it may be Ug/0, D/0 or W/180."}
  - {tile: V, at: [2, 0], rotation: 0}
figures:
  - {player: red, meeple: road E, at: [1, 0]}
