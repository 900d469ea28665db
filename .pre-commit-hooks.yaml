- id: carcassonne-validate
  name: Validate Carcassonne games, boards and tile sets
  entry: carcassonne validate --only-ours
  language: python
  files: (?i)\.(ya?ml|json|jsonl|ndjson|jcz)$
