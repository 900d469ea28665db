# Red finishes a road of three tiles with an inn: 6 points.
# Blue's big meeple is in a cathedral city that stays unfinished: 0 points.
players: [red, blue]
expansions: [inns-and-cathedrals]
turns:
  - {tile: IC14, at: [-1, 0], meeple: road E}
  - {tile: IC1, at: [0, -1], big-meeple: city}
  - {tile: W, at: [1, 0]}
