steps-per-minute: 320
tracks:
  - wave: pulse
    volume: 0.17
    fade: 1.4
    steps: >
      D5 - . D5 F5 . A5 . | G5 F5 E5 F5 - D5 . . | D5 - . D5 F5 . Bb5 . | A5 G5 E5 G5 - C5 . . |
      D5 - . D5 F5 . A5 . | D6 - C6 A5 - F5 G5 A5 | Bb5 - A5 G5 - F5 D5 F5 | E5 - - C#5 - A4 . . |
      G5 - - Bb5 - - D6 - | C6 Bb5 A5 Bb5 - G5 . . | F5 - - A5 - - D6 - | C6 A5 G5 A5 - F5 . . |
      F5 F5 . Bb5 . D6 C6 Bb5 | G5 G5 . C6 . E6 D6 C6 | C#6 - - A5 - - E6 - | C#6 A5 G5 E5 A5 G5 F5 E5
  - wave: triangle
    volume: 0.11
    fade: 2.5
    steps: >
      . A4 . F4 . A4 . F4 | . A4 . F4 . A4 . F4 | . Bb4 . F4 . Bb4 . F4 | . G4 . E4 . G4 . E4 |
      . A4 . F4 . A4 . F4 | . A4 . F4 . A4 . F4 | . Bb4 . F4 . Bb4 . F4 | . A4 . E4 . A4 . E4 |
      G4 Bb4 D5 Bb4 G4 Bb4 D5 Bb4 | G4 Bb4 D5 Bb4 G4 Bb4 D5 Bb4 | F4 A4 D5 A4 F4 A4 D5 A4 | F4 A4 D5 A4 F4 A4 D5 A4 |
      F4 Bb4 D5 Bb4 F4 Bb4 D5 Bb4 | G4 C5 E5 C5 G4 C5 E5 C5 | E4 A4 C#5 A4 E4 A4 C#5 A4 | E4 A4 C#5 A4 E4 A4 C#5 A4
  - wave: saw
    volume: 0.26
    fade: 2
    steps: >
      D2 D2 D3 D2 D2 D3 C3 A2 | D2 D2 D3 D2 D2 D3 C3 A2 | Bb1 Bb1 Bb2 Bb1 Bb1 Bb2 F2 Bb2 | C2 C2 C3 C2 C2 C3 G2 C3 |
      D2 D2 D3 D2 D2 D3 C3 A2 | D2 D2 D3 D2 D2 D3 C3 A2 | Bb1 Bb1 Bb2 Bb1 Bb1 Bb2 F2 Bb2 | A1 A1 A2 A1 A1 A2 E2 A2 |
      G2 G2 G3 G2 G2 G3 D3 Bb2 | G2 G2 G3 G2 G2 G3 D3 Bb2 | D2 D2 D3 D2 D2 D3 C3 A2 | D2 D2 D3 D2 D2 D3 C3 A2 |
      Bb1 Bb1 Bb2 Bb1 Bb1 Bb2 F2 Bb2 | C2 C2 C3 C2 C2 C3 G2 C3 | A1 A1 A2 A1 A1 A2 E2 A2 | A1 A2 A1 A2 G2 F2 E2 C#2
  - volume: 0.65
    steps: >
      kick hat snare kick kick hat snare hat | kick hat snare kick hat kick snare hat |
      kick hat snare kick kick hat snare hat | kick hat snare kick snare kick snare snare
