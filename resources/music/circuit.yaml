steps-per-minute: 290
tracks:
  - wave: saw
    volume: 0.2
    fade: 1.5
    steps: >
      E5 . E5 G5 . B5 A5 G5 | E5 - - . D5 E5 . . | E5 . E5 G5 . C6 B5 G5 | A5 - - . F#5 D5 . . |
      E5 . E5 G5 . B5 D6 B5 | E6 - - D6 B5 - G5 . | C6 - B5 G5 . E5 G5 A5 | F#5 - - - D5 - . . |
      B4 E5 G5 B4 E5 G5 B5 G5 | B4 E5 G5 B4 E5 G5 A5 G5 | C5 E5 G5 C5 E5 G5 C6 G5 | D5 F#5 A5 D5 F#5 A5 D6 A5 |
      B5 - - G5 - - E5 - | B5 - - D6 - - E6 - | E6 - - C6 - - G5 - | A5 - F#5 - D5 - B4 D5
  - wave: square
    volume: 0.26
    fade: 2.2
    steps: E2 E2 E3 E2 E2 E3 E2 D3 | E2 E2 E3 E2 E2 E3 G2 B2 | C2 C2 C3 C2 C2 C3 C2 G2 | D2 D2 D3 D2 D2 D3 A2 D3
  - {volume: 0.65, steps: kick hat snare hat kick hat snare hat | kick hat snare hat kick kick snare snare}
