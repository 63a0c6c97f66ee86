steps-per-minute: 236
tracks:
  - wave: triangle
    volume: 0.26
    fade: 2.2
    steps: >
      F5 . A5 . C6 A5 . F5 | D5 . F5 . A5 - . . | Bb4 . D5 F5 . Bb5 A5 F5 | G5 - E5 . C5 . D5 E5 |
      F5 . A5 . C6 D6 . C6 | A5 . F5 . D5 - . . | G5 . Bb5 G5 E5 . G5 E5 | F5 - - . . . . . |
      D6 . Bb5 . F5 G5 . Bb5 | C6 . A5 . F5 - . . | Bb5 . G5 . D5 E5 . G5 | A5 - F5 . C5 - . . |
      D5 F5 Bb5 . D6 . Bb5 . | C5 F5 A5 . C6 . A5 . | B5 . G5 . D5 . F5 . | E5 - G5 . C5 D5 E5 .
  - wave: pulse
    volume: 0.2
    fade: 3
    steps: >
      F2 . C3 A3 F2 . C3 A3 | D2 . A2 F3 D2 . A2 F3 | Bb1 . F2 D3 Bb1 . F2 D3 | C2 . G2 E3 C2 . G2 E3 |
      F2 . C3 A3 F2 . C3 A3 | D2 . A2 F3 D2 . A2 F3 | G2 . D3 Bb3 C2 . G2 E3 | F2 . C3 A3 F2 G2 A2 F2 |
      Bb1 . F2 D3 Bb1 . F2 D3 | F2 . C3 A3 F2 . C3 A3 | G2 . D3 Bb3 C2 . G2 E3 | F2 . C3 A3 F2 . C3 A3 |
      Bb1 . F2 D3 Bb1 . F2 D3 | F2 . C3 A3 F2 . C3 A3 | G2 . D3 B3 G2 . D3 B3 | C2 . G2 E3 C3 Bb2 A2 G2
  - {volume: 0.45, steps: kick . hat hat snare . hat .}
