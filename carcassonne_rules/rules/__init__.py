"""What is legal and what pays in the base game, and all that an expansion may build on."""
