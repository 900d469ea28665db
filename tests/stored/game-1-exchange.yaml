format: carcassonne-game/1
players: [red, "No", 小藍]
expansions: [inns-and-cathedrals, traders-and-builders, tower, king-and-robber]
turns:
  - {player: red, tile: TB16, at: [1, 0], rotation: 180}
  - {player: "No", tile: TO10, at: [2, 0], rotation: 180, big-meeple: field NNE}
  - {player: 小藍, tile: IC1, at: [1, 1], rotation: 0, floor: [2, 0], capture: field NNE, target: [2, 0]}
  - {player: red, tile: TB24, at: [3, 0], rotation: 0, meeple: tower, target: [2, 0]}
  - {player: "No", tile: TB23, at: [3, -1], rotation: 0, meeple: field ENE}
  - {player: 小藍, tile: E, at: [1, -1], rotation: 270, big-meeple: field NNW}
  - {player: red, tile: X, at: [3, 1], rotation: 0, big-meeple: field ESE}
  - {player: "No", tile: IC16, at: [2, -1], rotation: 270, meeple: road E}
  - {player: 小藍, tile: TO13, at: [3, -2], rotation: 180, floor: [3, -2], capture: field ENE, target: [3, -1]}
  - {player: red, tile: TB6, at: [4, -2], rotation: 90, meeple: city N}
  - {player: "No", tile: TO1, at: [1, -2], rotation: 270, floor: [1, -2], capture: field NNW, target: [1, -1], exchange: meeple}
