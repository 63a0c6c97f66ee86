steps-per-minute: 252
tracks:
  - wave: pulse
    volume: 0.18
    fade: 2.4
    steps: >
      A4 . C5 . E5 D#5 E5 . | A5 . E5 . C5 - . . | A4 . C5 . F5 E5 F5 . | G#5 . E5 . B4 - . . |
      A4 . C5 . E5 D#5 E5 . | A5 . B5 . C6 - . . | A5 . F5 . D5 E5 F5 . | E5 - - . G#4 . B4 . |
      C6 B5 A5 . E5 . A5 . | C6 B5 A5 . E5 - . . | C6 A5 F5 . C5 . F5 . | B5 G#5 E5 . B4 - . . |
      E5 . . E5 . . A5 . | E5 . . E5 . . C6 . | A5 . . F5 . . C5 . | B4 . D5 . E5 . G#5 .
  - wave: triangle
    volume: 0.34
    fade: 1.8
    steps: A2 . A2 E3 A2 . G2 . | A2 . A2 E3 A2 . C3 . | F2 . F2 C3 F2 . A2 . | E2 . E2 B2 E2 . G#2 .
  - {volume: 0.5, steps: kick . hat kick snare . hat hat}
