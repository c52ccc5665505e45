format: 1
game: demo
cards:
  gift:
    keywords: [shield]
keywords:
  shield: {takes: {n: number}, text: It protects.}
