module: frost
fixes: {length: short}
kinds:
  crop:
    fields:
      season: [winter]
      chill: number
change:
  bean: {price: 2}
  bonus: {is: 1}
