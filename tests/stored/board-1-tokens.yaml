format: carcassonne-board/1
players: [red, "No", 小藍]
expansions: [traders-and-builders, tower, king-and-robber]
partial: true
scores: {red: 12, "No": 7, 小藍: 0}
tiles:
  - {tile: TO3, at: [0, 0], rotation: 0}
  - {tile: U, at: [3, 0], rotation: 0}
  - {tile: U, at: [4, 0], rotation: 0}
figures:
  - {player: red, meeple: road, at: [3, 0]}
  - {player: red, builder: road, at: [4, 0]}
discards: [C]
goods: {red: {grain: 1}, "No": {cloth: 1, wine: 2}}
towers:
  - {at: [0, 0], floors: 2}
floors-built: {red: 2}
king: red
robber: 小藍
