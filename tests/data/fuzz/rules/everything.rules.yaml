format: 1
name: Everything
kinds:
  - {name: ground, tiles: [meadow/ground, castle/brick]}
  - {name: wet, collisions: [water, lava]}
rules:
  - id: 7
    name: "Vines: long"
    group: Plants
    pattern: |
      .     .     .
      !wet  empty any
      .     ground .
    outside: ground
    flip-x: true
    flip-y: true
    chance: 60
    noise: {size: 5, cover: 70, seed: 3}
    period: {x: 2, y: 3, first-x: 1, first-y: -1, stagger: rows}
    jitter-x: 2
    jitter-y: 1
    opacity: 80
    stop: false
    outputs:
      - {tile: meadow/decor-a hv, weight: 3, opaque: true}
      - {stamp: [{tile: meadow/ladder}, {tile: meadow/ladder d, y: -1}], shift-x: -4, shift-y: 2}
  - name: Coins
    enabled: false
    pattern: empty
    outside: unmatched
    outputs:
      - {prefab: coin}
  - pattern: |
      empty
      ground
      .
    outputs:
      - {tile: castle/0}
