# A whole game from set-up, played by a program that aims for these goals. Nothing is staged.
scenarios:
  eight_rounds_on_the_beach:
    text: >-
      Within the usual eight rounds: a working worker, a landmark, a leisure building, a birth and a teacher.
    players: 2
    seed: 0
    with: [workers, teachers, new_citizens, leisure, beach, landmarks]
    steps:
      - play: [easy_beach, easy_beach, i4 j4 i5 j5, easy, i4 j4 i5 j5, easy]
      # Round 1
      - play: [e5 f5, pick mediator spot 4, use, pick supporter spot 5, use, money, build r1, i3,
          woman on city_hall at i4, build r1, h5, man on city_hall at i4, build r1, h6, pass, build r1, i3,
          woman on city_hall at i4, build r1, h5, man on city_hall at i4, build r1, d5, pass, pass, pass, lobby economy,
          1, in_votes, lobby economy, 1, in_votes]
      # Round 2
      - play: [d6 d7, pick mediator spot 4, use, pick supporter spot 5, use, money, build shop2, g4 h4, build warehouse,
          e3 f3, build factory1, d2, pass, build shop2, g4 g5, build warehouse, d4 d5, pass,
          walk woman on r1 at i3 spot 1, factory1 at d2, 1, walk man on r1 at h5 spot 1, shop2 at g4 of seat 2, 2, pass,
          walk man on r1 at h5 spot 1, shop2 at g4 of seat 1, 2, walk woman on r1 at i3 spot 1, shop2 at g4, 1, pass,
          lobby economy, 1, in_money, lobby economy, 2, in_money]
      # Round 3
      - play: [e5 f5, pick mediator spot 4, use, pick supporter spot 5, use, money, build factory1, e3, build refinery,
          f2, grow factory1 at e3, e3 f3, build harbor, c2 d2 c3 d3, grow factory2 at e3, e3 f3 f4, pass,
          build refinery, e2, grow factory1 at d2, d1 d2, build harbor, c3 d3 c4 d4, grow factory2 at d1, d1 e1 d2,
          build school, j3, grow r1 at i3, i2 i3, pass, walk woman on shop2 at g4 spot 1, factory3 at d1 of seat 1, 3,
          walk man on shop2 at g4 spot 2 of seat 1, factory3 at e3, 3, walk worker on harbor at c2, factory3 at e3, 2]
      - expect: any worker in population of seat_2 where carrier of worker is a factory
      - play: [pass, walk woman on factory3 at d1 spot 1, factory3 at e3 of seat 2, 1, walk worker on harbor at c3,
          factory3 at d1, 2, walk man on shop2 at g4 spot 2 of seat 2, r1 at h5, 1, pass, man, man on city_hall at i4,
          pass, worker on factory3 at d1 spot 2, g7, lobby economy, 1, in_money, lobby economy, 2, in_votes]
      # Round 4
      - play: [d6 d7, pick mediator spot 4, use, pick supporter spot 5, use, money, build r1, f7, build r1, e6,
          build park1, f6, pass, build statue, a1 b1 a2 b2]
      - expect: borough of seat_2 holds a statue
      - play: [economy, 2, economy, 3, build r1, f1, build r1, e7, pass, walk woman on factory3 at e3 spot 1 of seat 2,
          r1 at f7, 1, walk man on r1 at d5 spot 1, factory3 at d1, 1, walk man on r1 at h5 spot 1, shop2 at g4, 2,
          pass, walk man on factory3 at e3 spot 3, factory3 at e3, 1, walk woman on factory3 at d1 spot 3 of seat 1,
          factory3 at d1 of seat 1, 2, pass, woman, woman, woman, woman on city_hall at i4, woman on city_hall at i4,
          woman on city_hall at i4, pass, worker on harbor at c2, e2, lobby economy, 3, in_money, lobby economy, 4,
          in_money]
      # Round 5
      - play: [e5 f5, pick mediator spot 4, use, pick supporter spot 5, use, money, build school, h4, grow r1 at i3,
          i2 i3, build park1, g2, build pool, h3]
      - expect: borough of seat_2 holds a pool
      - play: [pass, build clinic, f2 g2 g3, build pool, g5, build r1, i6, pass, walk man on factory3 at e3 spot 1,
          r2 at i2, 1, walk woman on factory3 at d1 spot 2 of seat 1, r1 at e7, 1, walk woman on r2 at i2 spot 2,
          pool at g5 of seat 1, 1, walk woman on r1 at h5 spot 1, pool at h3, 1, pass,
          walk man on factory3 at d1 spot 1, factory3 at e3 of seat 2, 3, walk man on shop2 at g4 spot 2,
          factory3 at d1, 2, walk woman on r1 at h5 spot 1, factory3 at d1, 3, walk woman on r1 at f7 spot 1,
          shop2 at g4, 1, pass, woman, woman, man, woman on city_hall at i4, woman on city_hall at i4,
          man on city_hall at i4, pass, pass, woman on r1 at e7 spot 1, j6, lobby economy, 3, in_votes, lobby economy,
          2, in_votes]
      # Round 6
      - play: [d7 e7, pick mediator spot 4, use, pick supporter spot 5, use, money, build statue, a1 b1 a2 b2, economy,
          4, economy, 3, build park3, g6 h6 h7, build r1, f5, pass, build r1, j1, build park3, g6 g7 h7, build r1, d6,
          pass, walk man on factory3 at e3 spot 3 of seat 2, factory3 at d1, 1, walk woman on factory3 at d1 spot 3,
          factory3 at e3 of seat 2, 1, walk woman on shop2 at g4 spot 1, r2 at i2, 2, walk man on factory3 at d1 spot 2,
          r1 at i6, 1, walk man on r1 at h5 spot 1, shop2 at g4, 2, pass, walk woman on pool at h3 spot 1, r2 at i2, 2,
          walk woman on pool at g5 spot 1 of seat 1, factory3 at d1 of seat 1, 3, walk woman on r1 at h5 spot 1,
          shop2 at g4, 2, walk man on r2 at i2 spot 1, shop2 at g4, 1, pass, woman, woman, man,
          woman on city_hall at i4, man on city_hall at i4, woman on city_hall at i4, pass, pass,
          woman on shop2 at g4 spot 2, i1, lobby economy, 4, in_votes, lobby economy, 4, in_votes]
      # Round 7
      - play: [e5 f5, pick mediator spot 4, use, pick supporter spot 5, use, money, build warehouse, d1 e1, build park3,
          i6 i7 j7, build park2, e6 f6, pass, build library, g1 h1, grow r2 at i2, i2 h3 i3, grow r3 at i2, h2 i2 h3 i3,
          build warehouse, i1 j1, build park3, j6 i7 j7, pass, walk man on shop2 at g4 spot 1, r2 at i2, 1,
          walk woman on factory3 at d1 spot 3 of seat 1, r1 at d6, 1, walk woman on r1 at f1 spot 1,
          pool at g5 of seat 1, 1, walk man on r1 at h5 spot 1, pool at h3, 1, walk woman on r1 at h6 spot 1,
          shop2 at g4, 2, pass, walk man on factory3 at d1 spot 1, r4 at h2, 1, walk man on shop2 at g4 spot 2,
          r4 at h2, 3, walk woman on factory3 at e3 spot 1 of seat 2, factory3 at d1, 2, walk woman on r1 at h5 spot 1,
          shop2 at g4, 1, walk man on r1 at i6 spot 1, shop2 at g4 of seat 2, 1, pass, man, man, woman, man,
          man on city_hall at i4, man on city_hall at i4, man on city_hall at i4, woman on city_hall at i4, pass, pass,
          pass, pass, man]
      - expect: any clinic in borough of seat_1 where clinic holds a citizen
      # Round 8
      - play: [d6 d7, pick mediator spot 4, use, pick supporter spot 5, use, money, build park2, e4 f4, pass, pass,
          walk man on clinic at f2 spot 1, r4 at h2, 2, walk woman on factory3 at d1 spot 2, r1 at f7, 1,
          walk man on shop2 at g4 spot 1 of seat 2, r1 at i6, 1, walk woman on shop2 at g4 spot 1, r1 at e6, 1,
          walk man on r4 at h2 spot 1, shop2 at g4, 2, pass, walk man on pool at h3 spot 1, factory3 at e3, 1,
          walk woman on pool at g5 spot 1 of seat 1, factory3 at d1 of seat 1, 1, walk woman on shop2 at g4 spot 2,
          r1 at e7, 1, walk woman on r2 at i2 spot 2, shop2 at g4, 1, pass, woman, woman, man, man,
          woman on city_hall at i4, man on city_hall at i4, man on city_hall at i4, hire]
      - expect: population of seat_1 holds a teacher
      - play: [pass, woman on r1 at f7 spot 1, j2, pass, pass, man]
      - over: yes
      - expect: round is 8
