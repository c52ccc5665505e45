# A whole game from set-up, played by a program that aims for these goals. Nothing is staged.
scenarios:
  every_module_on_the_beach:
    text: >-
      The largest set with the beach, in the advanced game. It reaches every building and person, and ends with an R6.
    players: 3
    seed: 1
    with: [workers, teachers, new_citizens, action_cards, promises, leisure, water_pumps,
      beach, landmarks, urban_expansion]
    options: {advanced: yes}
    steps:
      - play: [easy_beach, easy_beach, easy_beach, d2 e2 d3 e3, hard, g2 h2 g3 h3, medium, g3 h3 g4 h4, medium]
      # Round 1
      - play: [f7 g7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, build r1, f3,
          man on city_hall at d2, build r1, h4, woman on city_hall at d2, build r1, j5, pass, build r1, i4,
          man on city_hall at g2, build r1, h5, woman on city_hall at g2, build r1, i6, pass, build r1, f2,
          man on city_hall at g3, build r1, h5, woman on city_hall at g3, build r1, h6, pass, pass, pass, pass,
          lobby economy, 1, in_votes, lobby economy, 1, in_votes, lobby economy, 1, in_votes]
      # Round 2
      - play: [e7 f7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, build shop2,
          h6 h7, build warehouse, f5 f6, build factory1, e4, pass, build shop2, i5 j5, build warehouse, f6 f7,
          build factory1, e6, pass, build shop2, i5 i6, build warehouse, f5 g5, build factory1, e6, pass,
          walk man on r1 at i4 spot 1, factory1 at e6 of seat 1, 1, walk woman on r1 at h5 spot 1,
          factory1 at e6 of seat 2, 1, pass, walk woman on r1 at h5 spot 1, factory1 at e4 of seat 3, 1,
          walk man on r1 at f2 spot 1, shop2 at i5 of seat 2, 2, pass, walk woman on r1 at h4 spot 1,
          shop2 at h6 of seat 3, 2, walk man on r1 at f3 spot 1, shop2 at i5 of seat 1, 1, pass, lobby economy, 2,
          in_money, lobby economy, 2, in_money, lobby economy, 2, in_money]
      # Round 3
      - play: [i7 j7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, build refinery,
          f5, grow factory1 at e6, e5 e6, build harbor, c6 d6 c7 d7, grow factory2 at e5, d5 e5 e6, build school, f1,
          grow r1 at f2, f2 f3, pass, build refinery, f6, grow factory1 at e6, d6 e6, build harbor, c4 d4 c5 d5,
          grow factory2 at d6, d6 e6 d7, pass, build refinery, e5, grow factory1 at e4, e4 f4, build harbor,
          c2 d2 c3 d3, grow factory2 at e4, e3 e4 f4, build school, h4, wood, grow r1 at i4, i3 i4, pass,
          walk woman on factory3 at e3 spot 1 of seat 3, factory3 at d5, 2, walk man on shop2 at i5 spot 2 of seat 2,
          factory3 at e3 of seat 3, 2, walk worker on harbor at c6, factory3 at d5, 3]
      - expect: any worker in population of seat_1 where carrier of worker is a factory
      - play: [pass, walk woman on shop2 at h6 spot 2 of seat 3, factory3 at d6, 2,
          walk man on shop2 at i5 spot 1 of seat 1, factory3 at e3 of seat 3, 1, walk worker on harbor at c4,
          factory3 at d6, 3, pass, walk worker on harbor at c2, factory3 at e3, 3,
          walk man on factory3 at d5 spot 1 of seat 1, shop2 at h6, 2, walk woman on factory3 at d6 spot 1 of seat 2,
          r2 at i3, 1, pass, man, man, man on city_hall at g3, man on city_hall at d2, pass, pass,
          worker on factory3 at e3 spot 3, j6, lobby economy, 1, in_votes, pass, lobby economy, 1, in_votes]
      # Round 4
      - play: [e7 f7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, build school, g4,
          grow r1 at f3, f3 g3, build statue, a1 b1 a2 b2]
      - expect: borough of seat_2 holds a statue
      - play: [economy, 3, economy, 4, build r1, h7, pass, build statue, a1 b1 a2 b2, economy, 2, economy, 3, build r1,
          g7, build r1, j7, pass, build statue, a1 b1 a2 b2, economy, 3, economy, 2, build metro_station, d1 e1, stone,
          grow r2 at f2, f2 e3 f3, build r1, i2, pass, walk worker on factory3 at d6 spot 3, factory3 at d6, 1,
          walk man on factory3 at e3 spot 1 of seat 3, factory3 at d5 of seat 1, 1, walk woman on factory3 at d6 spot 2,
          r1 at h4, 1, walk man on r2 at f3 spot 1, shop2 at i5, 1, pass, walk man on shop2 at h6 spot 2,
          factory3 at e3, 3, walk woman on r2 at i3 spot 1, factory3 at d6 of seat 2, 2, pass,
          walk man on factory3 at e3 spot 2 of seat 3, factory3 at e3 of seat 3, 1, walk woman on factory3 at d5 spot 2,
          r1 at i2, 1, walk man on r1 at h5 spot 1, shop2 at i5, 2, pass, woman, woman, man, woman,
          woman on city_hall at d2, woman on city_hall at g2, man on city_hall at g3, woman on city_hall at g3, pass,
          pass, pass, worker on harbor at c6, h1, lobby economy, 1, in_votes, lobby economy, 4, in_money, lobby economy,
          4, in_votes]
      # Round 5
      - play: [e7 f7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, build library,
          i1 i2, grow r2 at i3, i3 i4 j4, build park1, j5, build pool, i5]
      - expect: borough of seat_3 holds a pool
      - play: [pass, build r1, h7, build park1, j6, build pool, i6, pass, build library, h3 i3, stone, grow r2 at f3,
          g2 f3 g3, build r1, g1, build park1, i4, pass, walk man on factory3 at e3 spot 3, r3 at i3, 2,
          walk woman on factory3 at d6 spot 2 of seat 2, shop2 at i5 of seat 1, 1, walk woman on r1 at h5 spot 1,
          pool at i5, 1, pass, walk man on factory3 at e3 spot 1 of seat 3, factory3 at d6 of seat 2, 2,
          walk man on shop2 at i5 spot 2, r1 at h7, 1, walk woman on r1 at h6 spot 1, factory3 at e3 of seat 3, 2,
          walk man on r1 at h5 spot 1, factory3 at d5, 2, walk woman on r1 at i2 spot 1, factory3 at d5, 2, pass,
          walk man on factory3 at d5 spot 1 of seat 1, r3 at g2, 3, walk man on shop2 at i5 spot 1, r3 at g2, 2,
          walk worker on factory3 at d6 spot 1, factory3 at d6, 3, walk woman on r1 at h4 spot 1, pool at i6 of seat 1,
          1, walk woman on r1 at j5 spot 1, shop2 at h6 of seat 3, 1, pass, man, man, man, man, woman,
          man on city_hall at g2, man on city_hall at g2, man on city_hall at g3, man on city_hall at g3,
          woman on city_hall at d2, pass, pass, pass, man on r1 at h6 spot 1, e7, lobby economy, 3, in_votes,
          lobby economy, 3, in_money, lobby economy, 2, in_votes]
      # Round 6
      - play: [i7 j7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, build r1, g7,
          build park3, i3 i4 j4, build r1, j2, pass, build pool, j4, build r1, g6, build park3, h1 i1 h2, pass,
          build r1, g1, build park3, e1 e2 f2, build r1, i7, pass, walk woman on factory3 at d5 spot 2,
          factory3 at d6 of seat 2, 1, walk man on factory3 at d5 spot 2, factory3 at d5, 1,
          walk woman on factory3 at e3 spot 2 of seat 3, factory3 at e3 of seat 3, 1,
          walk man on factory3 at d6 spot 2 of seat 2, shop2 at i5, 2, pass, walk woman on pool at i6 spot 1 of seat 1,
          r3 at g2, 2, walk woman on shop2 at h6 spot 1 of seat 3, r3 at g2, 1, walk worker on factory3 at d6 spot 3,
          factory3 at d6, 2, walk man on r3 at g2 spot 2, pool at j4, 1, walk man on r3 at g2 spot 3,
          shop2 at h6 of seat 3, 2, walk woman on r1 at h4 spot 1, shop2 at i5, 1, pass,
          walk woman on pool at i5 spot 1, r3 at i3, 1, walk woman on shop2 at i5 spot 1 of seat 1,
          factory3 at d5 of seat 1, 3, walk man on r3 at i3 spot 2, shop2 at h6, 1, walk man on r1 at i6 spot 1,
          shop2 at i5 of seat 2, 2, pass, woman, woman, woman, woman on city_hall at d2, woman on city_hall at g2,
          woman on city_hall at g2, pass, pass, pass, worker on factory3 at d6 spot 2, i2, lobby economy, 4, in_money,
          lobby economy, 3, in_votes, lobby economy, 4, in_votes]
      # Round 7
      - play: [f7 g7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, build r1, j7,
          build warehouse, h5 h6, build pump, e1, pass, build warehouse, j1 j2, build park3, d5 d6 e6, build park2,
          g5 g6, pass, build clinic, g1 g2 h2, wood, grow r3 at f2, e2 f2 e3 f3, build warehouse, i1 j1, build pump, d4,
          pass, walk woman on shop2 at i5 spot 1, r3 at g2, 3, walk man on shop2 at h6 spot 2 of seat 3, r1 at g6, 1,
          walk man on pool at j4 spot 1, factory3 at e3 of seat 3, 2, walk woman on r3 at g2 spot 2,
          pool at i6 of seat 1, 1, pass, walk woman on factory3 at d5 spot 3 of seat 1, r3 at i3, 3,
          walk man on shop2 at i5 spot 2 of seat 2, r3 at i3, 2, walk man on shop2 at h6 spot 1, r1 at g1, 1,
          walk man on r1 at h5 spot 1, pool at i5, 1, walk woman on r1 at g7 spot 1, pool at j4 of seat 2, 1,
          walk woman on r1 at i6 spot 1, shop2 at h6, 2, walk woman on r3 at i3 spot 1, shop2 at i5 of seat 1, 1, pass,
          walk woman on factory3 at d6 spot 1 of seat 2, r4 at e2, 3, walk man on factory3 at d5 spot 1, r4 at e2, 4,
          walk man on shop2 at i5 spot 2, r4 at e2, 1, walk woman on factory3 at e3 spot 1 of seat 3, r1 at i2, 1,
          walk man on r1 at h5 spot 1, shop2 at i5 of seat 2, 1, walk man on r1 at h7 spot 1, shop2 at h6 of seat 3, 1,
          pass, woman, man, woman, woman on city_hall at g2, man on city_hall at g2, woman on city_hall at g3, pass,
          pass, pass, man on r4 at e2 spot 1, i7, lobby economy, 4, in_votes, pass, pass, woman]
      - expect: any clinic in borough of seat_1 where clinic holds a citizen
      # Round 8
      - play: [d7 e7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, pass, build park2,
          g5 g6, pass, build park3, e4 f4 e5, build park2, j1 j2, pass, walk woman on shop2 at i5 spot 1 of seat 1,
          r3 at i3, 1, walk woman on pool at j4 spot 1 of seat 2, r1 at g7, 1, walk man on pool at i5 spot 1, r1 at i7,
          1, walk woman on shop2 at h6 spot 2, factory3 at e3, 1, walk man on r3 at i3 spot 2, shop2 at i5 of seat 2, 2,
          walk man on r1 at g1 spot 1, shop2 at i5 of seat 1, 2, pass, walk woman on clinic at g1 spot 1,
          factory3 at d6 of seat 2, 1, walk man on shop2 at i5 spot 1 of seat 2, factory3 at d5, 1,
          walk man on shop2 at h6 spot 1 of seat 3, r1 at h6, 1, walk woman on r1 at h5 spot 1, factory3 at d5, 1,
          walk woman on r4 at e2 spot 3, pool at i5 of seat 3, 1, walk man on r4 at e2 spot 4, shop2 at i5, 1, pass,
          walk man on factory3 at e3 spot 2 of seat 3, r3 at g2, 2, walk woman on pool at i6 spot 1 of seat 1,
          pool at j4, 1, walk woman on r3 at g2 spot 3, shop2 at i5, 1, walk woman on r1 at h4 spot 1,
          shop2 at h6 of seat 3, 2, pass, woman, man, woman, man on city_hall at g2, woman on city_hall at g2,
          woman on city_hall at g3, pass, pass, pass, pass, pass, pass]
      # Round 9
      - play: [e4 f4, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, pass, pass, pass,
          walk woman on factory3 at d5 spot 1, r4 at e2, 1, walk woman on pool at i5 spot 1 of seat 3, r4 at e2, 3,
          walk man on shop2 at i5 spot 1, r4 at e2, 2, walk woman on factory3 at d6 spot 1 of seat 2, r4 at e2, 4,
          walk man on factory3 at d5 spot 1, pool at i6, 1, pass, walk woman on shop2 at i5 spot 1, r3 at g2, 2,
          walk woman on shop2 at h6 spot 2 of seat 3, r3 at g2, 3, walk woman on pool at j4 spot 1, r1 at h4, 1,
          walk woman on r3 at g2 spot 1, pool at i5 of seat 3, 1, walk man on r3 at g2 spot 2, shop2 at i5 of seat 1, 1,
          pass, walk woman on factory3 at e3 spot 1, r3 at i3, 2, walk man on shop2 at i5 spot 2 of seat 2,
          pool at j4 of seat 2, 1, walk man on shop2 at i5 spot 2 of seat 1, factory3 at d5 of seat 1, 3,
          walk man on r1 at i6 spot 1, shop2 at h6, 2, walk woman on r3 at i3 spot 3, shop2 at h6, 1, pass, woman, man,
          woman on city_hall at g3, man on city_hall at g2, pass, pass, hire]
      - expect: population of seat_3 holds a teacher
      - play: [woman on r1 at i2 spot 1, j3, pass, pass, pass, man]
      # Round 10
      - play: [e7 f7, pick mediator spot 8, use, pick lawyer spot 1, use, pick architect spot 2, use, pass, pass,
          build library, e4 f4, wood, grow r4 at e2, e2 f2 d3 e3 f3, grow r5 at e2, d2 e2 f2 d3 e3 f3]
      - expect: borough of seat_1 holds an r6
      - play: [pass, walk woman on pool at i5 spot 1 of seat 3, r3 at g2, 1, walk man on shop2 at i5 spot 1 of seat 1,
          r1 at j5, 1, walk woman on r3 at g2 spot 2, shop2 at i5 of seat 1, 2, walk woman on r3 at g2 spot 3,
          shop2 at i5, 2, walk man on r1 at g6 spot 1, shop2 at i5, 1, pass, walk woman on shop2 at h6 spot 1, r3 at i3,
          1, walk man on pool at j4 spot 1 of seat 2, r3 at i3, 3, walk man on factory3 at d5 spot 3 of seat 1,
          pool at i5, 1, walk man on shop2 at h6 spot 2, factory3 at d5 of seat 1, 1, pass,
          walk man on pool at i6 spot 1, r6 at d2, 1, walk man on clinic at g1 spot 1, shop2 at h6 of seat 3, 2,
          walk woman on r1 at h7 spot 1, pool at j4 of seat 2, 1, walk man on r6 at d2 spot 3, shop2 at i5, 1, pass,
          man, woman, man on city_hall at g3, woman on city_hall at g3, pass, pass, woman on r1 at h7 spot 1, j7, pass,
          pass, pass, man]
      - over: yes
      - winners: [1]
