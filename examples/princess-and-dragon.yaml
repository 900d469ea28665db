# The dragon eats blue's thief on its way to a dead end; the fairy keeps it from red's knight.
# Red then has 1 from the fairy, 6 for the city and 3 more from the fairy.
players: [red, blue]
expansions: [princess-and-dragon]
turns:
  - {tile: G, at: [0, -1], rotation: 90, meeple: city}
  - {tile: U, at: [1, 0], meeple: road}
  - {tile: PD1, at: [0, 1], fairy: city, target: [0, -1]}
  - {tile: PD16, at: [2, 0], dragon: [N, E, E]}
  - {tile: E, at: [0, -2], rotation: 180}
