format: 1
name: The keep
allow-guests: false
recordings-mib: 50
settings:
  match.seconds: 90
