# Red's wagon scores a road for 3, and drives on to a monastery that is worth 4 at the end. Red's
# abbey completes the city of blue's mayor, for 6. Red's barn then pays the farmer in its field 3
# at once, and scores 4 itself at the end.
players: [red, blue]
expansions: [abbey-and-mayor]
turns:
  - {tile: W, at: [1, 0], wagon: road W}
  - {tile: F, at: [0, -1], rotation: 90, mayor: city N}
  - {tile: B, at: [0, 1]}
  - {tile: W, at: [-1, 0], wagons: [{player: red, at: [0, 1], spot: monastery}]}
  - {tile: B, at: [1, -1], meeple: field NNW}
  - {tile: B, at: [1, -2]}
  - {tile: B, at: [-1, -1]}
  - {tile: U, at: [-1, -2]}
  - {tile: U, at: [1, -3]}
  - {tile: U, at: [0, -3]}
  - {tile: ABBEY, at: [0, -2]}
  - {tile: E, at: [2, -1], rotation: 90}
  - {tile: E, at: [2, -2], rotation: 90, barn: SW}
