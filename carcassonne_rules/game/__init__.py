"""The Game and the Board that programs hold, and the questions that they answer."""
