# A monastery with all eight neighbours laid: 9 points for blue.
players: [red, blue]
grid: |
  U      D      U
  E/270  B      E/90
  V      E/180  V/270
figures:
  - {player: blue, meeple: monastery, at: [1, 1]}
