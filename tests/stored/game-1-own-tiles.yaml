format: carcassonne-game/1
players: [red, "No", 小藍]
expansions: [river]
tiles-only: [tower]
tilesets: [club-tiles]
rules: {river: no-u-turn, small-city: 2, solo: allowed, printing: 2021}
turns:
  - {player: red, tile: ford, at: [1, 0], rotation: 0, meeple: field ENE}
  - {player: "No", tile: RV3, at: [2, 0], rotation: 180, meeple: field WSW}
  - {player: 小藍, tile: RV7, at: [3, 0], rotation: 180, meeple: city E}
  - {player: red, tile: RV4, at: [3, -1], rotation: 270}
  - {player: "No", tile: RV9, at: [3, -2], rotation: 270, meeple: field ESE}
  - {player: 小藍, tile: RV5, at: [4, -2], rotation: 90, meeple: field NNE}
  - {player: red, tile: RV9, at: [5, -2], rotation: 0}
  - {player: "No", tile: RV8, at: [5, -1], rotation: 180}
  - {player: 小藍, tile: RV6, at: [6, -1], rotation: 0, meeple: field ESE}
  - {player: red, tile: RV6, at: [7, -1], rotation: 0}
  - {player: "No", tile: RV10m, at: [8, -1], rotation: 0, meeple: monastery}
  - {player: 小藍, tile: TO12, at: [3, -3], rotation: 0, meeple: city N}
  - {player: red, tile: O, at: [4, 0], rotation: 270, meeple: field NNE}
  - {player: "No", tile: S, at: [-1, 0], rotation: 270, meeple: city N}
  - {player: 小藍, tile: TO13, at: [-2, 0], rotation: 180}
  - {player: red, tile: L, at: [-2, 1], rotation: 0, meeple: field SSW, track: {red: 0, "No": 0, 小藍: 0}}
