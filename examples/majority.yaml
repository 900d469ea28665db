# Seven tiles and three shields. Red has two knights against one, and takes the 20 points alone.
players: [red, blue]
partial: true
grid: |
  E/90  F  F  G  M/270  .
  .     .  .  .  N/90   E/270
figures:
  - {player: red, meeple: city E, at: [0, 0]}
  - {player: red, meeple: city E, at: [2, 0]}
  - {player: blue, meeple: city W, at: [5, 1]}
