# Seven tiles and three shields, with one knight each: 20 points to both.
players: [red, blue]
partial: true
grid: |
  E/90  F  F  G  M/270  .
  .     .  .  .  N/90   E/270
figures:
  - {player: red, meeple: city E, at: [0, 0]}
  - {player: blue, meeple: city W, at: [5, 1]}
