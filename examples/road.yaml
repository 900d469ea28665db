# A finished road of three tiles: 3 points for red. Junctions end it on both sides.
players: [red, blue]
turns:
  - {tile: W, at: [1, 0], meeple: road W}
  - {tile: W, at: [-1, 0]}
