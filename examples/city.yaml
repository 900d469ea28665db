# A finished city of four tiles and a shield: 10 points for red.
# The last tile has two walls in this one city, and still counts once.
players: [red, blue]
partial: true
grid: |
  FCCF+joined         FFCC+joined
  CCFF+joined+shield  CFFC+split
figures:
  - {player: red, meeple: city N, at: [1, 1]}
