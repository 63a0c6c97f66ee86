# An effect is a list of tones. Each slides `from` one pitch `to` another (hertz) in `seconds`, beginning `at` a time.
# An effect is named after its event, or EVENT-PREFAB for one prefab alone.
jump: [{wave: pulse, from: 260, to: 620, seconds: 0.14, volume: 0.22, fade: 1.5}]
land: [{wave: sine, from: 150, to: 60, seconds: 0.07}, {wave: noise, from: 1500, seconds: 0.04, volume: 0.08}]
shoot: [{wave: square, from: 1100, to: 220, seconds: 0.12, volume: 0.26}]
shoot-weapon1: [{wave: pulse, from: 1500, to: 600, seconds: 0.06, volume: 0.2}]
shoot-weapon2:
  - {wave: saw, from: 420, to: 55, seconds: 0.3, volume: 0.45}
  - {wave: noise, from: 5000, to: 500, seconds: 0.22, volume: 0.35}
shoot-weapon3:
  - {wave: sine, from: 300, to: 1300, seconds: 0.14}
  - {wave: triangle, from: 310, to: 1240, seconds: 0.14, volume: 0.2}
impact: [{wave: noise, from: 7000, to: 1500, seconds: 0.06, volume: 0.16}]
hurt:
  - {wave: saw, from: 380, to: 130, seconds: 0.16, volume: 0.4}
  - {wave: noise, from: 3500, to: 900, seconds: 0.07, volume: 0.25}
death:
  - {wave: square, from: 520, to: 390, seconds: 0.12, fade: 1}
  - {wave: square, from: 390, to: 260, seconds: 0.12, at: 0.12, fade: 1}
  - {wave: square, from: 260, to: 60, seconds: 0.35, at: 0.24}
  - {wave: noise, from: 2500, to: 300, seconds: 0.3, volume: 0.2}
appear:
  - {wave: sine, from: 330, to: 990, seconds: 0.25, volume: 0.2, fade: 1}
  - {wave: triangle, from: 1320, seconds: 0.2, at: 0.2, volume: 0.14}
pickup:
  - {wave: triangle, from: 523, seconds: 0.07, fade: 1}
  - {wave: triangle, from: 659, seconds: 0.07, at: 0.06, fade: 1}
  - {wave: triangle, from: 880, seconds: 0.18, at: 0.12}
pickup-coin:
  - {wave: pulse, from: 1175, seconds: 0.05, volume: 0.18, fade: 1}
  - {wave: pulse, from: 1760, seconds: 0.22, at: 0.05, volume: 0.18}
pickup-meat:
  - {wave: noise, from: 1400, to: 700, seconds: 0.06}
  - {wave: noise, from: 1200, to: 500, seconds: 0.07, at: 0.11}
  - {wave: sine, from: 220, to: 440, seconds: 0.14, at: 0.2}
pickup-carrot:
  - {wave: noise, from: 6000, to: 2000, seconds: 0.05}
  - {wave: sine, from: 400, to: 900, seconds: 0.14, at: 0.06, fade: 1}
  - {wave: sine, from: 900, to: 500, seconds: 0.2, at: 0.2}
special:
  - {wave: noise, from: 900, to: 8000, seconds: 0.22, volume: 0.22, fade: 1}
  - {wave: saw, from: 160, to: 520, seconds: 0.2, volume: 0.25}
break:
  - {wave: noise, from: 2600, to: 400, seconds: 0.22, volume: 0.35}
  - {wave: triangle, from: 190, to: 70, seconds: 0.12}
spring:
  - {wave: triangle, from: 140, to: 700, seconds: 0.12, volume: 0.4, fade: 0.5}
  - {wave: triangle, from: 500, to: 860, seconds: 0.22, at: 0.1}
checkpoint:
  - {wave: pulse, from: 587, seconds: 0.1, volume: 0.22}
  - {wave: pulse, from: 740, seconds: 0.1, at: 0.09, volume: 0.22}
  - {wave: pulse, from: 1175, seconds: 0.3, at: 0.18, volume: 0.22}
goal:
  - {wave: square, from: 523, seconds: 0.12, fade: 1}
  - {wave: square, from: 698, seconds: 0.12, at: 0.12, fade: 1}
  - {wave: square, from: 880, seconds: 0.12, at: 0.24, fade: 1}
  - {wave: square, from: 784, seconds: 0.12, at: 0.36, fade: 1}
  - {wave: square, from: 1047, seconds: 0.7, at: 0.48}
  - {wave: triangle, from: 262, seconds: 0.7, at: 0.48}
bomb-laid:
  - {wave: sine, from: 240, to: 90, seconds: 0.12, volume: 0.45}
  - {wave: noise, from: 12000, seconds: 0.3, at: 0.06, volume: 0.06, fade: 1.5}
explosion:
  - {wave: noise, from: 3000, to: 120, seconds: 0.7, volume: 0.6}
  - {wave: sine, from: 120, to: 32, seconds: 0.5, volume: 0.6}
push: [{wave: noise, from: 420, to: 620, seconds: 0.16, volume: 0.25, fade: 1}]
unlock:
  - {wave: noise, from: 9000, seconds: 0.03}
  - {wave: noise, from: 5000, seconds: 0.04, at: 0.09}
  - {wave: triangle, from: 784, to: 1175, seconds: 0.25, at: 0.14}
door:
  - {wave: sine, from: 196, to: 784, seconds: 0.4, fade: 1.5}
  - {wave: sine, from: 294, to: 1175, seconds: 0.4, at: 0.06, volume: 0.18, fade: 1.5}
setback:
  - {wave: triangle, from: 392, seconds: 0.12, fade: 1}
  - {wave: triangle, from: 311, to: 247, seconds: 0.3, at: 0.12}
taunt:
  - {wave: pulse, from: 784, seconds: 0.14, volume: 0.2, fade: 1}
  - {wave: pulse, from: 659, seconds: 0.09, at: 0.16, volume: 0.2, fade: 1}
  - {wave: pulse, from: 880, seconds: 0.09, at: 0.27, volume: 0.2, fade: 1}
  - {wave: pulse, from: 784, to: 640, seconds: 0.25, at: 0.38, volume: 0.2}
count: [{wave: square, from: 587, seconds: 0.12, volume: 0.22, fade: 1}]
go: [{wave: square, from: 1175, seconds: 0.4, volume: 0.22}]
switch:
  - {wave: noise, from: 6000, to: 2500, seconds: 0.03, volume: 0.25}
  - {wave: square, from: 330, to: 220, seconds: 0.05, volume: 0.2}
  - {wave: pulse, from: 880, seconds: 0.1, at: 0.07, volume: 0.2}
gate:
  - {wave: saw, from: 62, to: 92, seconds: 0.4, volume: 0.25, fade: 0.6}
  - {wave: noise, from: 3200, seconds: 0.04, volume: 0.16}
  - {wave: noise, from: 3600, seconds: 0.04, at: 0.09, volume: 0.16}
  - {wave: noise, from: 4000, seconds: 0.04, at: 0.18, volume: 0.16}
  - {wave: noise, from: 4400, seconds: 0.04, at: 0.27, volume: 0.16}
  - {wave: triangle, from: 170, to: 60, seconds: 0.18, at: 0.38, volume: 0.4}
teleport:
  - {wave: sine, from: 220, to: 1760, seconds: 0.22, volume: 0.22, fade: 0.5}
  - {wave: triangle, from: 233, to: 1660, seconds: 0.22, volume: 0.14, fade: 0.5}
  - {wave: sine, from: 1760, to: 660, seconds: 0.25, at: 0.2, volume: 0.2}
crumble:
  - {wave: noise, from: 900, to: 200, seconds: 0.45, volume: 0.26, fade: 2}
  - {wave: noise, from: 3000, to: 900, seconds: 0.05, volume: 0.2}
  - {wave: noise, from: 2400, to: 700, seconds: 0.05, at: 0.13, volume: 0.18}
  - {wave: noise, from: 1800, to: 500, seconds: 0.07, at: 0.24, volume: 0.15}
buy:
  - {wave: noise, from: 8000, to: 4000, seconds: 0.05, volume: 0.16}
  - {wave: triangle, from: 1568, seconds: 0.08, at: 0.06, volume: 0.22, fade: 1}
  - {wave: triangle, from: 2093, seconds: 0.4, at: 0.13, volume: 0.22}
  - {wave: sine, from: 2637, seconds: 0.4, at: 0.13, volume: 0.1}
shoot-bullet:
  - {wave: noise, from: 8000, to: 1500, seconds: 0.06, volume: 0.18}
  - {wave: square, from: 620, to: 140, seconds: 0.07, volume: 0.2}
shoot-missile:
  - {wave: noise, from: 1200, to: 7000, seconds: 0.4, volume: 0.26, fade: 2}
  - {wave: saw, from: 110, to: 330, seconds: 0.3, volume: 0.2}
  - {wave: sine, from: 160, to: 55, seconds: 0.1}
shoot-pumpkin:
  - {wave: sine, from: 170, to: 480, seconds: 0.16, fade: 1.5}
  - {wave: noise, from: 700, to: 2200, seconds: 0.14, volume: 0.1, fade: 1}
trap:
  - {wave: noise, from: 12000, to: 5000, seconds: 0.08, volume: 0.22}
  - {wave: saw, from: 900, to: 2400, seconds: 0.06, volume: 0.2, fade: 1}
  - {wave: triangle, from: 2350, seconds: 0.18, at: 0.05, volume: 0.14}
wave:
  - {wave: saw, from: 139, to: 147, seconds: 0.28, volume: 0.28, fade: 0.4}
  - {wave: triangle, from: 139, to: 147, seconds: 0.28, volume: 0.18, fade: 0.4}
  - {wave: saw, from: 220, seconds: 0.9, at: 0.28, volume: 0.26, fade: 1.5}
  - {wave: saw, from: 147, seconds: 0.9, at: 0.28, volume: 0.18, fade: 1.5}
  - {wave: triangle, from: 221, seconds: 0.9, at: 0.28, volume: 0.16, fade: 1.5}
level-up:
  - {wave: pulse, from: 523, seconds: 0.08, volume: 0.22, fade: 1}
  - {wave: pulse, from: 659, seconds: 0.08, at: 0.07, volume: 0.22, fade: 1}
  - {wave: pulse, from: 784, seconds: 0.08, at: 0.14, volume: 0.22, fade: 1}
  - {wave: pulse, from: 1047, seconds: 0.08, at: 0.21, volume: 0.22, fade: 1}
  - {wave: pulse, from: 1319, seconds: 0.45, at: 0.28, volume: 0.2}
  - {wave: triangle, from: 784, seconds: 0.45, at: 0.28, volume: 0.2}
pickup-kit:
  - {wave: noise, from: 5000, seconds: 0.025, volume: 0.2}
  - {wave: noise, from: 6000, seconds: 0.025, at: 0.05, volume: 0.2}
  - {wave: noise, from: 7000, seconds: 0.025, at: 0.1, volume: 0.2}
  - {wave: sine, from: 587, to: 1175, seconds: 0.25, at: 0.14, fade: 2}
splash:
  - {wave: noise, from: 7000, to: 1200, seconds: 0.32, volume: 0.24}
  - {wave: sine, from: 320, to: 110, seconds: 0.1}
  - {wave: sine, from: 420, to: 900, seconds: 0.06, at: 0.12, volume: 0.16, fade: 1.5}
  - {wave: sine, from: 600, to: 1300, seconds: 0.05, at: 0.21, volume: 0.11, fade: 1.5}
air-jump:
  - {wave: pulse, from: 390, to: 700, seconds: 0.06, volume: 0.2, fade: 1}
  - {wave: pulse, from: 520, to: 1240, seconds: 0.13, at: 0.05, volume: 0.2, fade: 1.5}
  - {wave: noise, from: 3000, to: 9000, seconds: 0.14, volume: 0.07, fade: 1.5}
wall-jump:
  - {wave: noise, from: 3500, to: 1200, seconds: 0.04, volume: 0.18}
  - {wave: sine, from: 190, to: 90, seconds: 0.05, volume: 0.25}
  - {wave: pulse, from: 310, to: 780, seconds: 0.12, at: 0.03, volume: 0.22, fade: 1.5}
climb:
  - {wave: triangle, from: 420, to: 300, seconds: 0.045, volume: 0.16}
  - {wave: noise, from: 2600, seconds: 0.02, volume: 0.05}
deflect:
  - {wave: noise, from: 12000, seconds: 0.02, volume: 0.14}
  - {wave: triangle, from: 1870, seconds: 0.2, volume: 0.18, fade: 4}
  - {wave: sine, from: 2790, seconds: 0.14, volume: 0.1, fade: 4}
  - {wave: sine, from: 3100, to: 1300, seconds: 0.18, at: 0.03, volume: 0.08}
warning:
  - {wave: square, from: 622, to: 660, seconds: 0.06, volume: 0.28, fade: 1}
  - {wave: square, from: 880, to: 932, seconds: 0.11, at: 0.08, volume: 0.28, fade: 1.5}
warning-boss:
  - {wave: saw, from: 147, to: 208, seconds: 0.2, volume: 0.3, fade: 0.5}
  - {wave: square, from: 294, to: 415, seconds: 0.2, volume: 0.16, fade: 0.5}
  - {wave: saw, from: 175, to: 294, seconds: 0.32, at: 0.23, volume: 0.3, fade: 1}
  - {wave: square, from: 349, to: 587, seconds: 0.32, at: 0.23, volume: 0.16, fade: 1}
  - {wave: noise, from: 9000, to: 14000, seconds: 0.55, volume: 0.05, fade: 0.5}
slam:
  - {wave: sine, from: 130, to: 34, seconds: 0.4, volume: 0.55}
  - {wave: noise, from: 1800, to: 120, seconds: 0.45, volume: 0.36}
  - {wave: noise, from: 2600, to: 900, seconds: 0.05, at: 0.2, volume: 0.12}
  - {wave: noise, from: 2000, to: 700, seconds: 0.05, at: 0.32, volume: 0.08}
roar:
  - {wave: saw, from: 70, to: 150, seconds: 0.24, volume: 0.3, fade: 0}
  - {wave: noise, from: 500, to: 1800, seconds: 0.24, volume: 0.16, fade: 0}
  - {wave: saw, from: 150, to: 62, seconds: 0.85, at: 0.22, volume: 0.32, fade: 1.8}
  - {wave: saw, from: 173, to: 74, seconds: 0.85, at: 0.22, volume: 0.24, fade: 1.8}
  - {wave: noise, from: 1800, to: 300, seconds: 0.85, at: 0.22, volume: 0.24, fade: 2}
secret:
  - {wave: triangle, from: 880, seconds: 0.14, volume: 0.22}
  - {wave: triangle, from: 1319, seconds: 0.14, at: 0.08, volume: 0.22}
  - {wave: triangle, from: 1109, seconds: 0.14, at: 0.16, volume: 0.22}
  - {wave: triangle, from: 1661, seconds: 0.14, at: 0.24, volume: 0.22}
  - {wave: triangle, from: 1760, seconds: 0.5, at: 0.34, volume: 0.2}
  - {wave: sine, from: 2217, seconds: 0.5, at: 0.38, volume: 0.1}
extra-life:
  - {wave: pulse, from: 587, seconds: 0.07, volume: 0.2, fade: 1}
  - {wave: pulse, from: 587, seconds: 0.07, at: 0.09, volume: 0.2, fade: 1}
  - {wave: pulse, from: 880, seconds: 0.14, at: 0.18, volume: 0.2, fade: 1}
  - {wave: pulse, from: 740, seconds: 0.08, at: 0.34, volume: 0.2, fade: 1}
  - {wave: pulse, from: 988, seconds: 0.08, at: 0.42, volume: 0.2, fade: 1}
  - {wave: pulse, from: 1175, seconds: 0.45, at: 0.5, volume: 0.2}
  - {wave: triangle, from: 294, seconds: 0.3, at: 0.18, volume: 0.2, fade: 1}
  - {wave: triangle, from: 740, seconds: 0.45, at: 0.5, volume: 0.2}
pickup-key:
  - {wave: noise, from: 13000, seconds: 0.02, volume: 0.12}
  - {wave: triangle, from: 2093, seconds: 0.06, volume: 0.2}
  - {wave: triangle, from: 1568, seconds: 0.06, at: 0.05, volume: 0.2}
  - {wave: triangle, from: 2349, seconds: 0.3, at: 0.11, volume: 0.2}
  - {wave: sine, from: 1175, seconds: 0.3, at: 0.11, volume: 0.16}
pickup-double-jump:
  - {wave: triangle, from: 392, to: 784, seconds: 0.13, fade: 1}
  - {wave: triangle, from: 587, to: 1175, seconds: 0.13, at: 0.14, fade: 1}
  - {wave: pulse, from: 1568, seconds: 0.35, at: 0.28, volume: 0.16}
  - {wave: sine, from: 988, seconds: 0.35, at: 0.28, volume: 0.18}
pickup-wall-jump:
  - {wave: square, from: 392, seconds: 0.06, volume: 0.24, fade: 1.5}
  - {wave: square, from: 784, seconds: 0.06, at: 0.07, volume: 0.24, fade: 1.5}
  - {wave: square, from: 523, seconds: 0.06, at: 0.14, volume: 0.24, fade: 1.5}
  - {wave: square, from: 1047, seconds: 0.06, at: 0.21, volume: 0.24, fade: 1.5}
  - {wave: pulse, from: 1319, seconds: 0.35, at: 0.28, volume: 0.16}
  - {wave: sine, from: 784, seconds: 0.35, at: 0.28, volume: 0.18}
unlock-lock:
  - {wave: noise, from: 9000, seconds: 0.03, volume: 0.22}
  - {wave: noise, from: 5000, seconds: 0.04, at: 0.07, volume: 0.22}
  - {wave: square, from: 200, to: 90, seconds: 0.12, at: 0.14}
  - {wave: noise, from: 900, to: 350, seconds: 0.3, at: 0.16, volume: 0.14, fade: 2}
  - {wave: triangle, from: 784, seconds: 0.1, at: 0.24, volume: 0.22, fade: 1}
  - {wave: triangle, from: 1175, seconds: 0.3, at: 0.33, volume: 0.22}
plate:
  - {wave: noise, from: 3000, to: 1000, seconds: 0.03, volume: 0.18}
  - {wave: triangle, from: 220, to: 110, seconds: 0.09, volume: 0.35}
  - {wave: square, from: 440, seconds: 0.06, at: 0.07, volume: 0.16}
push-crate:
  - {wave: noise, from: 520, to: 760, seconds: 0.18, volume: 0.16, fade: 0.8}
  - {wave: saw, from: 78, to: 92, seconds: 0.18, volume: 0.14, fade: 0.8}
shoot-enemy-shot:
  - {wave: sine, from: 420, to: 90, seconds: 0.14, volume: 0.36}
  - {wave: noise, from: 2800, to: 500, seconds: 0.1, volume: 0.2}
jump-hopper:
  - {wave: triangle, from: 110, to: 400, seconds: 0.08, fade: 0.5}
  - {wave: triangle, from: 280, to: 460, seconds: 0.07, at: 0.07, volume: 0.22, fade: 0.8}
  - {wave: triangle, from: 340, to: 520, seconds: 0.12, at: 0.13, volume: 0.16}
death-boss:
  - {wave: saw, from: 330, to: 70, seconds: 0.7, volume: 0.28, fade: 1}
  - {wave: noise, from: 3000, to: 400, seconds: 0.2, volume: 0.35}
  - {wave: noise, from: 3600, to: 400, seconds: 0.2, at: 0.2, volume: 0.35}
  - {wave: noise, from: 4200, to: 400, seconds: 0.2, at: 0.38, volume: 0.35}
  - {wave: noise, from: 3000, to: 90, seconds: 1.2, at: 0.6, volume: 0.5}
  - {wave: sine, from: 120, to: 28, seconds: 0.9, at: 0.6, volume: 0.5}
  - {wave: triangle, from: 1976, seconds: 0.12, at: 1.45, volume: 0.14}
  - {wave: triangle, from: 1976, seconds: 0.25, at: 1.62, volume: 0.1}

# Loops of one second. The pitches of the hum are whole numbers, so that each ends where it began.
hum:
  - {wave: sine, from: 55, seconds: 1, volume: 0.08, fade: 0}
  - {wave: triangle, from: 110, seconds: 1, volume: 0.1, fade: 0}
  - {wave: sine, from: 220, seconds: 1, volume: 0.03, fade: 0}
fire:
  - {wave: noise, from: 500, seconds: 1, volume: 0.05, fade: 0}
  - {wave: noise, from: 7000, seconds: 0.02, at: 0.07, volume: 0.14}
  - {wave: noise, from: 4000, seconds: 0.03, at: 0.23, volume: 0.1}
  - {wave: noise, from: 9000, seconds: 0.02, at: 0.29, volume: 0.16}
  - {wave: noise, from: 3000, seconds: 0.04, at: 0.52, volume: 0.1}
  - {wave: noise, from: 8000, seconds: 0.02, at: 0.71, volume: 0.12}
  - {wave: noise, from: 5500, seconds: 0.02, at: 0.76, volume: 0.15}
  - {wave: noise, from: 6500, seconds: 0.02, at: 0.93, volume: 0.09}

# The drums of the music.
kick: [{wave: sine, from: 150, to: 42, seconds: 0.14, volume: 0.5}]
snare: [{wave: noise, from: 9000, to: 4000, seconds: 0.12, volume: 0.25}, {wave: triangle, from: 210, to: 150, volume: 0.2}]
hat: [{wave: noise, from: 19000, seconds: 0.04, volume: 0.1}]
team-change: [{wave: triangle, from: 440, to: 660, seconds: 0.18, volume: 0.25}]
flag-taken:
  - {wave: square, from: 392, seconds: 0.09, volume: 0.24, fade: 1}
  - {wave: square, from: 587, seconds: 0.09, at: 0.1, volume: 0.24, fade: 1}
  - {wave: square, from: 784, seconds: 0.22, at: 0.2, volume: 0.24}
flag-dropped: [{wave: square, from: 587, to: 294, seconds: 0.25, volume: 0.22}]
flag-returned:
  - {wave: triangle, from: 784, seconds: 0.1, volume: 0.28}
  - {wave: triangle, from: 523, seconds: 0.25, at: 0.1, volume: 0.28}
flag-captured:
  - {wave: square, from: 523, seconds: 0.1, volume: 0.25, fade: 1}
  - {wave: square, from: 659, seconds: 0.1, at: 0.1, volume: 0.25, fade: 1}
  - {wave: square, from: 784, seconds: 0.1, at: 0.2, volume: 0.25, fade: 1}
  - {wave: square, from: 1047, seconds: 0.5, at: 0.3, volume: 0.25}
  - {wave: triangle, from: 262, seconds: 0.8, volume: 0.25}
sudden-death:
  - {wave: saw, from: 330, to: 660, seconds: 0.35, volume: 0.26, fade: 0.5}
  - {wave: saw, from: 330, to: 660, seconds: 0.35, at: 0.4, volume: 0.26, fade: 0.5}
  - {wave: saw, from: 330, to: 660, seconds: 0.5, at: 0.8, volume: 0.26}
kick-bomb: [{wave: sine, from: 220, to: 90, seconds: 0.09}, {wave: noise, from: 2500, seconds: 0.04, volume: 0.14}]
power:
  - {wave: pulse, from: 523, to: 784, seconds: 0.1, volume: 0.22}
  - {wave: pulse, from: 784, to: 1568, seconds: 0.2, at: 0.09, volume: 0.22}
