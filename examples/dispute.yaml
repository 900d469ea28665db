# Whose city is it, and which farmer does it pay? Red scores 8; blue's farmer 3, red's nothing.
players: [red, blue]
partial: true                # only part of the table is entered
grid: |
  FCFF  FCFC+shield  FFFC
  FRFR  FRFR         FFRR
figures:
  - {player: red, meeple: city E, at: [0, 0]}
  - {player: blue, meeple: field N, at: [1, 1]}
  - {player: red, meeple: field S, at: [0, 1]}
