format: carcassonne-game/1
players: [red, "No", 小藍]
expansions: [abbey-and-mayor]
start:
  player: red
  partial: true
  scores: {red: 0, "No": 0, 小藍: 0}
  tiles:
    - {tile: E, at: [0, 0], rotation: 180}
    - {tile: B, at: [1, 0], rotation: 0}
    - {tile: U, at: [1, 1], rotation: 0}
    - {tile: W, at: [2, 1], rotation: 0}
  figures:
    - {player: "No", wagon: city, at: [0, 0]}
    - {player: red, wagon: road, at: [1, 1]}
turns: []
unfinished: {player: red, tile: L, at: [0, 1], rotation: 0, next: wagons, passes: 1}
