format: carcassonne-game/1
players: [red, "No", 小藍]
expansions: [river, abbot, inns-and-cathedrals, traders-and-builders, princess-and-dragon, tower, king-and-robber]
start:
  player: red
  scores: {red: 6, "No": 4, 小藍: 13}
  tiles:
    - {tile: RV1, at: [0, 0], rotation: 0}
    - {tile: RV9g, at: [1, 0], rotation: 90}
    - {tile: RV6, at: [1, -1], rotation: 90}
    - {tile: RV3, at: [1, -2], rotation: 90}
    - {tile: RV5, at: [1, -3], rotation: 0}
    - {tile: RV7, at: [1, -4], rotation: 0}
    - {tile: RV4, at: [2, -4], rotation: 0}
    - {tile: RV9, at: [3, -4], rotation: 90}
    - {tile: RV8, at: [3, -5], rotation: 270}
    - {tile: RV2, at: [4, -5], rotation: 0}
    - {tile: RV6, at: [5, -5], rotation: 0}
    - {tile: RV10, at: [6, -5], rotation: 0}
    - {tile: PD3, at: [3, -3], rotation: 0}
    - {tile: IC13, at: [0, -3], rotation: 270}
    - {tile: E, at: [4, -4], rotation: 0}
    - {tile: T, at: [-1, -3], rotation: 0}
    - {tile: P, at: [4, -6], rotation: 180}
    - {tile: TO1, at: [5, -6], rotation: 270}
    - {tile: IC10, at: [-1, -4], rotation: 90}
    - {tile: TO6, at: [-1, -2], rotation: 90}
    - {tile: Eg, at: [5, -4], rotation: 180}
    - {tile: V, at: [7, -5], rotation: 180}
    - {tile: PD26, at: [3, -2], rotation: 90}
    - {tile: TB13, at: [-1, -1], rotation: 180}
    - {tile: TB24, at: [-2, -2], rotation: 0}
    - {tile: W, at: [8, -5], rotation: 0}
    - {tile: TB12, at: [2, 0], rotation: 90}
    - {tile: J, at: [2, -3], rotation: 180}
    - {tile: TB18, at: [-2, -4], rotation: 270}
    - {tile: PD15, at: [9, -5], rotation: 90}
    - {tile: TO3, at: [-3, -4], rotation: 0}
  figures:
    - {player: "No", meeple: field NNE, at: [1, -1]}
    - {player: 小藍, meeple: field NNE, at: [1, -2]}
    - {player: red, big-meeple: field SSW, at: [1, -3]}
    - {player: "No", big-meeple: city N, at: [1, -4]}
    - {player: "No", meeple: field ESE, at: [3, -5]}
    - {player: red, pig: field NNW, at: [0, -3]}
    - {player: "No", meeple: tower, at: [-1, -2]}
    - {player: 小藍, meeple: field NNE, at: [-2, -2]}
    - {player: red, meeple: field NNW, at: [8, -5]}
    - {player: "No", pig: field WSW, at: [2, 0]}
    - {player: 小藍, big-meeple: road N, at: [2, -3]}
  discards: [C]
  dragon: [9, -5]
  fairy: {at: [-2, -2], beside: field NNE}
  towers:
    - {at: [-1, -2], floors: 1}
    - {at: [5, -6], floors: 1}
  floors-built: {red: 2}
  king: "No"
  robber: red
turns:
  - {player: red, tile: TB14, at: [3, 0], rotation: 90}
  - {player: "No", tile: PD16, at: [5, -7], rotation: 0, dragon: [W, W, W, W, S, W]}
  - {player: 小藍, tile: N, at: [4, -3], rotation: 180, fairy: field NNE, target: [1, -2]}
unfinished: {player: red, tile: PD13, at: [1, 1], rotation: 180, floor: [-3, -4], dragon: [N], next: dragon}
