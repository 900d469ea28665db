# Red closes the first city and takes the king. Blue closes a larger one, red's own, and takes him
# away. At the end he counts both cities: red has 4 + 6, and blue 2.
format: carcassonne-game/1
players: [red, blue]
expansions: [king-and-robber]
turns:
  - {player: red, tile: KR1, at: [0, -1], rotation: 180, meeple: city S}
  - {player: blue, tile: E, at: [0, 1], rotation: 90}
  - {player: red, tile: G, at: [1, 1], meeple: city W}
  - {player: blue, tile: E, at: [2, 1], rotation: 270}
