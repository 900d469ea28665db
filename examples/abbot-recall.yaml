# Red recalls the abbot from a garden with seven of its neighbours laid: 8 points.
# The tile laid in that very turn counts.
players: [red, blue]
expansions: [abbot]
turns:
  - {tile: Eg, at: [0, 1], rotation: 180, abbot: garden}
  - {tile: U, at: [1, 0]}
  - {tile: U, at: [-1, 0]}
  - {tile: B, at: [1, 1]}
  - {tile: B, at: [-1, 1]}
  - {tile: E, at: [0, 2]}
  - {tile: B, at: [1, 2], abbot: recall}
