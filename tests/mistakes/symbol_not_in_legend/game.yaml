format: 1
game: demo
boards:
  town:
    map: |
      ..~
      .c~
    legend: {".": [land], "~": [sea]}
