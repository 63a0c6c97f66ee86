steps-per-minute: 168
tracks:
  - wave: sine
    volume: 0.16
    fade: 2
    steps: >
      E5 - - - B5 - A5 - | G5 - E5 - - - . . | E5 - - G5 B5 - C6 B5 | A5 - F#5 - - - . . |
      E5 - - - B5 - D6 - | B5 - G5 - D5 - E5 G5 | A5 - - G5 E5 - C5 E5 | F#5 - - - - - . . |
      G5 - B5 - E6 - - D6 | D6 - A5 - F#5 - - . | F#5 - A5 - D6 - - B5 | B5 - G5 - E5 - - . |
      C6 - B5 A5 E5 - G5 A5 | B5 - A5 G5 E5 - - G5 | F#5 - - - E5 - - - | D#5 - - - B4 - - .
  - wave: triangle
    volume: 0.1
    fade: 2.2
    steps: >
      E3 B3 F#4 G4 B4 G4 F#4 B3 | C3 G3 D4 E4 G4 E4 D4 G3 |
      A3 C4 E4 G4 B4 G4 E4 C4 | D3 A3 E4 F#4 A4 F#4 E4 A3 |
      E3 B3 F#4 G4 B4 G4 F#4 B3 | G3 B3 D4 G4 A4 G4 D4 B3 |
      A3 C4 E4 G4 B4 G4 E4 C4 | B2 F#3 B3 D4 F#4 D4 B3 F#3 |
      C3 G3 D4 E4 G4 E4 D4 G3 | D3 A3 E4 F#4 A4 F#4 E4 A3 |
      B2 F#3 B3 D4 F#4 D4 B3 F#3 | E3 B3 F#4 G4 B4 G4 F#4 B3 |
      A3 C4 E4 G4 B4 G4 E4 C4 | C3 G3 D4 E4 G4 E4 D4 G3 |
      B2 F#3 B3 E4 F#4 E4 B3 F#3 | B2 F#3 B3 D#4 F#4 D#4 B3 F#3
  - wave: triangle
    volume: 0.18
    fade: 1.3
    steps: >
      E2 - - - - - B2 - | C2 - - - - - G2 - | A2 - - - - - E2 - | D2 - - - - - A2 - |
      E2 - - - - - B2 - | G2 - - - - - D2 - | A2 - - - - - E2 - | B1 - - - - - F#2 - |
      C2 - - - - - G2 - | D2 - - - - - A2 - | B1 - - - - - F#2 - | E2 - - - - - B2 - |
      A2 - - - - - E2 - | C2 - - - - - G2 - | B1 - - - - - F#2 - | B1 - - - - - D#2 -
  # Drops of water.
  - wave: sine
    volume: 0.06
    fade: 6
    steps: >
      . . . . . . . . | . . . . . B6 E7 . | . . . . . . . . | . . . . . . B6 F#6
  - {volume: 0.3, steps: kick . . . hat . . . | kick . . kick hat . . hat}
