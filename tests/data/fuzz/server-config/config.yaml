# My server
format: 1
name: "Attic #1"   # shown to players
most-matches: 20
allow-guests: false
settings:
  match.seconds: 180
