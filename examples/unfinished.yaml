# Nothing is finished, so all of it scores at the end.
# Red: a city of two tiles and a shield (3), and a monastery with three neighbours (4).
# Blue: a road of three tiles (3).
players: [red, blue]
turns:
  - {tile: F, at: [0, -1], rotation: 90, meeple: city S}
  - {tile: U, at: [1, 0], meeple: road E}
  - {tile: B, at: [0, 1], meeple: monastery}
  - {tile: U, at: [-1, 0]}
