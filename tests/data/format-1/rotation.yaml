format: 1
order:
  - stone-circle
  - crate-garden
withheld:
  - palm-atoll
