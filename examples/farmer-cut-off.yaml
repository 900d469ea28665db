# Red's farmer is on a tile of the finished city, but the road lies between them: 0 points.
# Blue's field touches the wall: 3 points at the end.
players: [red, blue]
grid: |
  .  E/180  B
  U  D      V
figures:
  - {player: red, meeple: field S, at: [0, 1]}
  - {player: blue, meeple: field, at: [2, 0]}
