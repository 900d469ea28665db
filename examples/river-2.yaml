# The river forks, and the lake with a city ends one branch. Blue closes that city from the other,
# for 4. Blue's field borders it and has the pig herd, so it is worth 3 + 1 at the end.
players: [red, blue]
expansions: [river-2]
turns:
  - {tile: RW3, at: [1, 0]}
  - {tile: RW10, at: [1, -1], rotation: 180, meeple: field NNW}
  - {tile: RW1, at: [2, -1]}
  - {tile: RW5, at: [2, 0]}
  - {tile: RW8, at: [3, 0], rotation: 90}
  - {tile: RW7, at: [3, -1], rotation: 270, meeple: city W}
