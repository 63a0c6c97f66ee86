# A step is a note or an effect's name; "-" holds the note before, and "." rests. Short tracks repeat.
steps-per-minute: 264
tracks:
  - wave: pulse
    volume: 0.2
    fade: 1.4
    steps: >
      E5 - G5 E5 D5 C5 D5 - | E5 - C5 A4 C5 - - . | F5 - A5 F5 E5 D5 C5 A4 | B4 - D5 G5 D5 - - . |
      E5 - G5 E5 C6 - B5 G5 | A5 - E5 C5 E5 - - . | F5 E5 D5 A5 G5 - B4 D5 | C5 - - - . . C5 D5 |
      F5 - F5 G5 A5 - C6 A5 | G5 - D5 G5 B5 - - . | G5 - E5 G5 B5 - G5 E5 | A5 - - E5 C5 - . . |
      D5 F5 A5 - . F5 A5 C6 | B5 - G5 - D5 - F5 - | E5 G5 C6 - G5 E5 D5 E5 | D5 - - - . G4 B4 D5
  - wave: triangle
    volume: 0.3
    fade: 1.2
    steps: >
      C3 . G3 . C3 . G3 E3 | A2 . E3 . A2 . E3 G2 | F2 . C3 . F2 . C3 F3 | G2 . D3 . G2 . D3 B2 |
      C3 . G3 . C3 . G3 E3 | A2 . E3 . A2 . E3 C3 | D3 . A3 . G2 . D3 B2 | C3 . G2 . C3 . D3 E3 |
      F2 . C3 . F2 . C3 F3 | G2 . D3 . G2 . D3 G3 | E2 . B2 . E3 . B2 G2 | A2 . E3 . A2 . E3 C3 |
      D3 . A2 . D3 . A2 F2 | G2 . D3 . G2 . D3 B2 | C3 . G2 . C3 . E3 C3 | G2 . D3 . G2 A2 B2 G2
  - {volume: 0.6, steps: kick hat snare hat kick kick snare hat}
