steps-per-minute: 228
tracks:
  - wave: square
    volume: 0.18
    fade: 1.6
    steps: >
      D5 - - A4 D5 E5 F5 - | E5 - C5 - G4 - - . | D5 - - Bb4 D5 F5 Bb5 - | A5 - E5 - C#5 - - . |
      D5 - F5 A5 D6 - C6 A5 | G5 - E5 G5 C6 - - . | Bb5 A5 G5 F5 E5 - C#5 E5 | D5 - - - - . . . |
      G5 - Bb5 - A5 G5 D5 - | F5 - A5 - G5 F5 D5 - | F5 - D5 F5 Bb5 - A5 G5 | A5 - - - E5 - - . |
      G5 - Bb5 D6 C6 Bb5 A5 G5 | A5 - F5 - D5 - F5 A5 | G5 F5 E5 D5 Bb4 - D5 - | C#5 - E5 - A4 - - .
  - wave: triangle
    volume: 0.3
    fade: 1
    steps: >
      D2 A2 D3 A2 F3 A2 D3 A2 | C2 G2 C3 G2 E3 G2 C3 G2 | Bb1 F2 Bb2 F2 D3 F2 Bb2 F2 | A1 E2 A2 E2 C#3 E2 A2 E2 |
      D2 A2 D3 A2 F3 A2 D3 A2 | C2 G2 C3 G2 E3 G2 C3 G2 | G2 D3 G3 D3 A2 E3 A3 E3 | D2 A2 D3 A2 F3 A2 D3 A2 |
      G2 D3 G3 D3 Bb3 D3 G3 D3 | D2 A2 D3 A2 F3 A2 D3 A2 | Bb1 F2 Bb2 F2 D3 F2 Bb2 F2 | A1 E2 A2 E2 C#3 E2 A2 E2 |
      G2 D3 G3 D3 Bb3 D3 G3 D3 | D2 A2 D3 A2 F3 A2 D3 A2 | G2 D3 G3 D3 Bb2 F3 Bb3 F3 | A2 E3 A3 E3 A2 G2 F2 E2
  - {volume: 0.55, steps: kick . hat . snare . hat kick | kick . hat . snare . snare hat}
