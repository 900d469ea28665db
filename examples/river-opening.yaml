# The whole river, from the source at [0, 0] to the lake, with its bends left and right by turns.
# The first land tile then finishes red's city for 4 points.
players: [red, blue]
expansions: [river]
turns:
  - {tile: RV2, at: [1, 0], meeple: city N}
  - {tile: RV9, at: [2, 0]}
  - {tile: RV5, at: [2, 1]}
  - {tile: RV9g, at: [2, 2], rotation: 180}
  - {tile: RV4, at: [3, 2]}
  - {tile: RV6, at: [4, 2]}
  - {tile: RV8, at: [5, 2]}
  - {tile: RV3, at: [5, 3], rotation: 90}
  - {tile: RV7, at: [5, 4], rotation: 270}
  - {tile: RV6, at: [6, 4]}
  - {tile: RV10, at: [7, 4]}
  - {tile: E, at: [1, -1], rotation: 180}
