# Every game has these, after its own.
thing:
  label: Thing
  description: Does nothing until it is given a script and art
  group: Scripting
  sheet: props
  width: 24
  height: 24
  anywhere: true
  components:
trigger:
  label: Trigger area
  description: Unseen by players. Its scripts hear of whatever enters it
  group: Scripting
  sheet: props
  width: 64
  height: 64
  resizable: true
  designer-only: true
  anywhere: true
  components: {trigger: }
light:
  label: Light
  description: Shines on a level that has darkness
  group: Scripting
  sheet: props
  width: 24
  height: 24
  designer-only: true
  anywhere: true
  components: {light: }
emitter:
  label: Sound emitter
  description: Is heard from where it stands
  group: Scripting
  sheet: props
  width: 24
  height: 24
  designer-only: true
  anywhere: true
  components: {emitter: }
  properties: {sound: hum}
