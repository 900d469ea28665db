# Blue builds a floor and captures red's monk. Red pays 3 of the 4 points from a city to buy him
# back, and uses him at once, on a road worth 2 at the end.
players: [red, blue]
expansions: [tower]
turns:
  - {tile: E, at: [0, -1], rotation: 180, meeple: city}
  - {tile: TO2, at: [0, 1]}
  - {tile: B, at: [1, 1], meeple: monastery}
  - {tile: B, at: [-1, 1], floor: [0, 1], capture: monastery, target: [1, 1]}
  - {ransom: {from: blue, figure: meeple}, tile: U, at: [1, 0], meeple: road}
