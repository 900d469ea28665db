"""What is legal and what pays: one module for each rule set, and what they share."""
