actions:
  juggle:
    during: turn
    effect: |
      choose one:
        tip: tip
        about_turn: about_turn
        close_early: close_early
        whisper: whisper
        peek: peek
        bury: bury
        hamper: hamper
        pay_in_kind: pay_in_kind
        boast: boast
        nostalgia: nostalgia
        tribute: tribute
        shake_out: shake_out
procedures:
  tip:
    effect: |
      may pay 2 coins
      if you do: gain 5 fame
  about_turn: {effect: reverse the turn order}
  close_early: {effect: end the game won by each player where coins < 5}
  whisper: {effect: reveal hand to next of player in secret}
  peek:
    effect: |
      reveal up to 2 cards from deck
      gain size of those coins
  bury: {effect: move bag under deck in any order}
  hamper:
    effect: |
      choose three:
        money: gain 1 coin
        glory: gain 1 fame
        more_money: gain 10 coins
        more_glory: gain 10 fame
  pay_in_kind:
    effect: |
      may choose cards in hand totalling exactly 5 price: move those to bag
  boast:
    effect: |
      for each card in bag where card entered bag this turn: gain 1 fame
  nostalgia: {effect: gain count of open your last turn coins}
  tribute: {effect: gain 1 coins of player of this turn}
  shake_out: {effect: gain count of cards in any ride in bag coins}
