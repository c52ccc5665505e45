format: 1
game: demo
cards:
  - name: Gift
  - name: Theft
