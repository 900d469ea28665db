# Red's builder earns a second turn, in which red closes blue's city and takes its wine.
# Blue scores 6 for the city; at the end red has 4 for the road and 10 for the most wine.
players: [red, blue]
expansions: [traders-and-builders]
turns:
  - {player: red, tile: U, at: [1, 0], meeple: road E}
  - {player: blue, tile: TB15, at: [0, -1], rotation: 90, meeple: city}
  - {player: red, tile: U, at: [2, 0], builder: road E}
  - {player: blue, tile: B, at: [0, 1]}
  - {player: red, tile: U, at: [-1, 0]}
  - {player: red, tile: E, at: [0, -2], rotation: 180}
