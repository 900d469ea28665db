format: carcassonne-board/1
players: [red, "No", 小藍]
expansions: [river-2, abbey-and-mayor]
without: [pig-herd]
rules: {volcano-lake: extra-turn}
boxes: {abbey-and-mayor: 0}
scores: {red: 0, "No": 0, 小藍: 0}
tiles:
  - {tile: RV1, at: [0, 0], rotation: 0}
  - {tile: RW3, at: [1, 0], rotation: 270}
  - {tile: RW5, at: [1, 1], rotation: 90}
  - {tile: RW11, at: [1, -1], rotation: 270}
  - {tile: RW4, at: [2, -1], rotation: 90}
  - {tile: RW6, at: [3, -1], rotation: 90}
  - {tile: RW8, at: [1, 2], rotation: 180}
  - {tile: RW9, at: [2, 2], rotation: 90}
  - {tile: RW7, at: [2, 3], rotation: 90}
  - {tile: RW1, at: [2, 4], rotation: 90}
  - {tile: RW10, at: [4, -1], rotation: 0}
  - {tile: RW2, at: [4, -2], rotation: 270}
  - {tile: V, at: [0, 2], rotation: 0}
  - {tile: V, at: [-1, 2], rotation: 270}
  - {tile: H, at: [3, 2], rotation: 90}
  - {tile: U, at: [4, 0], rotation: 0}
  - {tile: C, at: [4, 2], rotation: 0}
  - {tile: I, at: [2, -2], rotation: 270}
  - {tile: Q, at: [4, 1], rotation: 180}
  - {tile: B, at: [-1, 1], rotation: 0}
  - {tile: ABBEY, at: [0, 1], rotation: 0}
  - {tile: N, at: [2, 5], rotation: 0}
  - {tile: P, at: [5, 0], rotation: 180}
  - {tile: D, at: [-2, 2], rotation: 270}
  - {tile: R, at: [6, 0], rotation: 180}
  - {tile: U, at: [3, -2], rotation: 90}
figures:
  - {player: red, meeple: field SSW, at: [1, 0]}
  - {player: "No", meeple: monastery, at: [1, 1]}
  - {player: red, mayor: city N, at: [2, -1]}
  - {player: "No", wagon: road N, at: [3, -1]}
  - {player: 小藍, meeple: field NNE, at: [1, 2]}
  - {player: red, wagon: city N, at: [2, 2]}
  - {player: red, meeple: field NNE, at: [4, -1]}
  - {player: 小藍, meeple: road E, at: [-1, 2]}
  - {player: "No", meeple: field ESE, at: [4, 0]}
  - {player: 小藍, mayor: city N, at: [4, 2]}
  - {player: red, meeple: monastery, at: [0, 1]}
  - {player: 小藍, wagon: road N, at: [5, 0]}
  - {player: red, meeple: field NNW, at: [-2, 2]}
  - {player: 小藍, barn: SE, at: [3, -2]}
abbeys-used: [red]
new-barn: 小藍
