word:
  cart: cart
  reeve: reeve
