steps-per-minute: 352
tracks:
  - wave: square
    volume: 0.2
    fade: 1.2
    steps: >
      C5 . C5 Eb5 . C5 F#5 G5 | . G5 F5 Eb5 F5 - Eb5 D5 | C5 . C5 Eb5 . C5 G5 Ab5 | G5 - F5 D5 B4 - G4 . |
      C5 . C5 Eb5 . C5 F#5 G5 | . G5 Bb5 C6 Bb5 - G5 Eb5 | F5 - Ab5 Db6 - C6 Ab5 F5 | G5 - B5 - D6 - . . |
      C6 - - Ab5 - - F5 - | G5 Ab5 Bb5 Ab5 - G5 F5 . | G5 - - Eb5 - - C5 - | D5 Eb5 F5 Eb5 - D5 C5 . |
      Eb5 - Ab5 - C6 - Eb6 - | D6 - Bb5 - F5 - Bb5 C6 | D6 - - B5 - - G5 - | Ab5 G5 F5 Eb5 D5 Eb5 D5 B4 |
      C5 C5 . . Eb5 C5 . . | Db5 Db5 . . F5 Db5 . . | C5 C5 . G5 . Eb5 G5 C6 | Db6 - Ab5 - F5 - Db5 . |
      Eb5 Ab5 C6 Eb5 Ab5 C6 Eb6 C6 | F#5 A5 C6 F#5 A5 C6 D6 C6 | B5 . B5 . D6 . D6 . | G5 F#5 G5 Ab5 G5 F5 Eb5 D5
  - wave: pulse
    volume: 0.09
    fade: 2.5
    steps: >
      . G4 . Eb4 . G4 Eb4 C4 | . G4 . Eb4 . G4 Eb4 C4 |
      . Ab4 . Eb4 . Ab4 Eb4 C4 | . G4 . D4 . G4 D4 B3 |
      . G4 . Eb4 . G4 Eb4 C4 | . G4 . Eb4 . G4 Eb4 C4 |
      . Ab4 . F4 . Ab4 F4 Db4 | . G4 . D4 . G4 D4 B3 |
      C4 F4 Ab4 F4 C4 F4 Ab4 F4 | C4 F4 Ab4 F4 C4 F4 Ab4 F4 |
      C4 Eb4 G4 Eb4 C4 Eb4 G4 Eb4 | C4 Eb4 G4 Eb4 C4 Eb4 G4 Eb4 |
      C4 Eb4 Ab4 Eb4 C4 Eb4 Ab4 Eb4 | D4 F4 Bb4 F4 D4 F4 Bb4 F4 |
      B3 D4 G4 D4 B3 D4 G4 D4 | B3 D4 G4 D4 B3 D4 G4 D4 |
      . . G4 Eb4 . . G4 Eb4 | . . Ab4 F4 . . Ab4 F4 |
      . . G4 Eb4 . . G4 Eb4 | . . Ab4 F4 . . Ab4 F4 |
      C4 Eb4 Ab4 Eb4 C4 Eb4 Ab4 Eb4 | D4 F#4 A4 F#4 D4 F#4 A4 F#4 |
      B3 D4 G4 D4 B3 D4 G4 D4 | B3 D4 G4 D4 B3 D4 G4 D4
  - wave: saw
    volume: 0.27
    fade: 1.8
    steps: >
      C2 C2 C3 C2 C2 C3 G2 C3 | C2 C2 C3 C2 C2 C3 G2 C3 |
      Ab1 Ab1 Ab2 Ab1 Ab1 Ab2 Eb2 Ab2 | G1 G1 G2 G1 G1 G2 D2 G2 |
      C2 C2 C3 C2 C2 C3 G2 C3 | C2 C2 C3 C2 C2 C3 G2 C3 |
      Db2 Db2 Db3 Db2 Db2 Db3 Ab2 Db3 | G1 G2 G1 G2 G2 F2 Eb2 D2 |
      F2 F2 F3 F2 F2 F3 C3 F3 | F2 F2 F3 F2 F2 F3 C3 F3 |
      C2 C2 C3 C2 C2 C3 G2 C3 | C2 C2 C3 C2 C2 C3 G2 C3 |
      Ab1 Ab1 Ab2 Ab1 Ab1 Ab2 Eb2 Ab2 | Bb1 Bb1 Bb2 Bb1 Bb1 Bb2 F2 Bb2 |
      G1 G1 G2 G1 G1 G2 D2 G2 | G1 G1 G2 G1 G1 G2 A1 B1 |
      C2 C2 C3 C2 C2 C3 G2 C3 | Db2 Db2 Db3 Db2 Db2 Db3 Ab2 Db3 |
      C2 C2 C3 C2 C2 C3 G2 C3 | Db2 Db2 Db3 Db2 Db2 Db3 Ab2 Db3 |
      Ab1 Ab1 Ab2 Ab1 Ab1 Ab2 Eb2 Ab2 | D2 D2 D3 D2 D2 D3 A2 D3 |
      G1 G1 G2 G1 G1 G2 D2 G2 | G2 G2 F2 F2 Eb2 Eb2 D2 B1
  - volume: 0.65
    steps: >
      kick hat snare kick kick hat snare hat | kick hat snare kick hat kick snare hat |
      kick hat snare kick kick hat snare hat | kick kick snare kick snare snare kick snare
