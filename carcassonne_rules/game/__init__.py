"""Turn order, the steps of a turn, and the Game and Board that programs hold."""
