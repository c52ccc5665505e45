# A whole game from set-up, played by a program that aims for these goals. Nothing is staged.
scenarios:
  every_module_in_america:
    text: >-
      The largest set with the cities: a working worker, a leisure building, a birth and a teacher.
    players: 3
    seed: 0
    with: [workers, teachers, new_citizens, action_cards, promises, leisure, water_pumps, america]
    seats: {1: houston, 2: quebec, 3: toronto}
    steps:
      - play: [d4 e4 d5 e5, medium, c7 d7 c8 d8, hard, c4 d4 c5 d5, hard]
      # Round 1
      - play: [b2 b3, pick mediator spot 5, use, pick city_councilor spot 6, use, lobby economy, 1, in_money,
          pick engineer spot 7, use, build r1, e3, man on city_hall at d4, build r1, b4, woman on city_hall at d4,
          build r1, c7, pass, build r1, b7, man on city_hall at c7, build r1, g5, woman on city_hall at c7, build r1,
          h5, pass, build r1, e3, man on city_hall at c4, build r1, i9, woman on city_hall at c4, build r1, i7, pass,
          walk man on r1 at e3 spot 1, factory3 at a1, 2, walk woman on r1 at b4 spot 1, factory3 at a1, 1, pass, pass,
          pass, woman, woman on city_hall at d4, woman on r1 at e3 spot 1, c4, pass, lobby economy, 1, in_votes,
          lobby economy, 1, in_votes]
      # Round 2
      - play: [g6 h6, pick mediator spot 5, use, pick city_councilor spot 6, use, lobby economy, 2, in_money,
          pick engineer spot 7, use, build shop2, g3 g4, build warehouse, e7 e8, build factory1, f8, pass, build shop2,
          h7 h8, build warehouse, f7 g7, build factory1, e7, pass, build school, f4, grow r1 at e3, e2 e3, pass,
          walk worker on old_harbor at f9, factory1 at f8, 1]
      - expect: any worker in population of seat_2 where carrier of worker is a factory
      - play: [walk man on r1 at b7 spot 1, factory1 at e7 of seat 3, 1, walk woman on r1 at g5 spot 1, shop2 at g3, 2,
          pass, walk woman on r1 at i9 spot 1, shop2 at h7, 2, walk man on r1 at e3 spot 1, shop2 at h7, 1, pass,
          walk man on factory3 at a1 spot 2, shop2 at g3 of seat 2, 1, walk woman on factory3 at a1 spot 1, r1 at c7, 1,
          pass, man, woman, woman, woman on city_hall at d4, pass, worker on factory1 at f8 spot 1, h9, lobby economy,
          2, in_money, lobby economy, 3, in_money, lobby economy, 1, in_votes]
      # Round 3
      - play: [e8 f8, pick mediator spot 5, use, pick city_councilor spot 6, use, lobby economy, 2, in_money,
          pick engineer spot 7, use, build refinery, d6, grow factory1 at e7, e6 e7, build harbor, c8 d8 c9 d9,
          grow factory2 at e6, e6 d7 e7, build r1, h4, pass, build shop2, c5 c6, build r1, b6, man on city_hall at d4,
          build r1, d6, woman on city_hall at d4, pass, build refinery, e9, grow factory1 at f8, f7 f8,
          grow factory2 at f7, f7 g7 f8, build school, c6, grow r1 at b7, a7 b7, build r1, c4, pass,
          walk worker on harbor at c8, factory3 at e6, 2, walk woman on shop2 at h7 spot 2, factory3 at f7 of seat 2, 2,
          walk man on shop2 at h7 spot 1, factory3 at a1 of seat 1, 2, pass, walk man on shop2 at g3 spot 1 of seat 2,
          r2 at e2, 2, walk woman on r1 at d6 spot 1, factory3 at f7 of seat 2, 1, walk woman on r1 at b4 spot 1,
          factory3 at a1, 1, walk man on r1 at b6 spot 1, shop2 at c5, 2, walk woman on r1 at c7 spot 1,
          shop2 at h7 of seat 3, 2, pass, walk woman on shop2 at g3 spot 2, shop2 at c5 of seat 1, 1,
          walk man on factory3 at e6 spot 1 of seat 3, r1 at h5, 1, pass, man, man, woman, woman,
          man on city_hall at c4, man on city_hall at c4, woman on city_hall at d4, woman on city_hall at c7, pass,
          pass, man on shop2 at c5 spot 2, g7, lobby economy, 1, in_votes, lobby economy, 3, in_money, lobby economy, 2,
          in_votes]
      # Round 4
      - play: [b2 b3, pick mediator spot 5, use, pick city_councilor spot 6, use, lobby economy, 3, in_money,
          pick engineer spot 7, use, build harbor, c2 d2 c3 d3, build clinic, f1 g1 g2, grow r2 at e2, e2 e3 f3,
          build park1, a6, pass, build r1, a4, build park1, e5, build pool, f4]
      - expect: borough of seat_2 holds a pool
      - play: [pass, build r1, g3, build park1, h9, build pool, i8, pass, walk woman on factory3 at f7 spot 1 of seat 2,
          factory3 at e6 of seat 3, 1, walk woman on shop2 at h7 spot 2 of seat 3, shop2 at c5, 2,
          walk woman on factory3 at a1 spot 1, r3 at e2, 3, walk worker on harbor at c2, factory3 at a1, 3,
          walk woman on r1 at b4 spot 1, shop2 at g3 of seat 2, 2, pass, walk woman on shop2 at c5 spot 1 of seat 1,
          shop2 at h7 of seat 3, 1, walk man on r1 at h5 spot 1, shop2 at g3, 1, walk woman on r1 at g5 spot 1,
          pool at f4, 1, pass, walk man on factory3 at a1 spot 2 of seat 1, factory3 at f7 of seat 2, 1,
          walk woman on factory3 at f7 spot 2 of seat 2, factory3 at a1 of seat 1, 1,
          walk worker on factory3 at e6 spot 2, factory3 at e6, 3, walk man on r1 at e3 spot 1, shop2 at h7, 2,
          walk man on r1 at i9 spot 1, pool at i8, 1, pass, woman, woman, woman, woman, woman on city_hall at d4,
          woman on city_hall at c7, woman on city_hall at c7, woman on city_hall at c4, pass, pass,
          worker on factory3 at a1 spot 3, b5, woman on r1 at h5 spot 1, c5, man on shop2 at g3 spot 1, c3,
          lobby economy, 1, in_votes, lobby economy, 3, in_votes, lobby economy, 2, in_votes, man]
      - expect: any clinic in borough of seat_1 where clinic holds a citizen
      # Round 5
      - play: [c9 d9, pick mediator spot 5, use, pick city_councilor spot 6, use, lobby economy, 3, in_money,
          pick engineer spot 7, use, build r1, d5, build park3, h7 g8 h8, build r1, e4, pass, build school, d3,
          grow r1 at e3, e3 f3, build library, g4 g5, grow r2 at e3, e3 f3 e4, build r1, i5, pass, build pool, b7,
          build r1, a5, build park3, e6 f6 f7, pass, walk woman on pool at f4 spot 1, factory3 at f7, 2,
          walk woman on shop2 at h7 spot 1 of seat 3, r2 at a7, 1, walk woman on r1 at g5 spot 1,
          factory3 at e6 of seat 3, 2, pass, walk man on pool at i8 spot 1, r3 at e3, 3,
          walk woman on factory3 at a1 spot 1 of seat 1, r3 at e3, 2, walk man on shop2 at h7 spot 2, r1 at h4, 1,
          walk man on factory3 at f7 spot 1 of seat 2, r1 at g3, 1, walk woman on r3 at e3 spot 1, pool at b7 of seat 1,
          1, pass, walk woman on shop2 at c5 spot 2, factory3 at a1, 2, walk man on clinic at f1 spot 1, shop2 at c5, 1,
          walk woman on shop2 at g3 spot 2 of seat 2, shop2 at h7 of seat 3, 2,
          walk woman on factory3 at e6 spot 1 of seat 3, shop2 at g3 of seat 2, 1, pass, woman, woman, man, man, man,
          man, woman on city_hall at c7, woman on city_hall at c7, man on city_hall at c4, man on city_hall at c4,
          man on city_hall at d4, man on city_hall at d4, pass, pass, pass, woman on r2 at a7 spot 1, e6,
          worker on harbor at c8, g6, lobby economy, 4, in_money, lobby economy, 4, in_votes, lobby economy, 2,
          in_votes, man]
      # Round 6
      - play: [g8 g9, pick mediator spot 5, use, pick city_councilor spot 6, use, lobby economy, 3, in_votes,
          pick engineer spot 7, use, build park3, h5 h6 i6, build r1, i3, build warehouse, f5 f6, pass, build library,
          g3 g4, grow r3 at e2, e2 f2 e3 f3, build r1, a7, build warehouse, d7 e7, pass, build library, a5 a6,
          grow r2 at a7, a7 b7 b8, build warehouse, a9 b9, build pump, b6, pass,
          walk woman on pool at b7 spot 1 of seat 1, factory3 at a1 of seat 1, 3, walk man on r3 at e3 spot 3,
          pool at f4 of seat 2, 1, walk man on r1 at i9 spot 1, pool at i8, 1, walk man on r1 at g3 spot 1, shop2 at h7,
          1, pass, walk woman on factory3 at a1 spot 2, r4 at e2, 1, walk woman on shop2 at g3 spot 1 of seat 2,
          r4 at e2, 2, walk woman on shop2 at h7 spot 2 of seat 3, r1 at d6, 1, walk man on shop2 at c5 spot 1,
          r1 at a5, 1, walk man on clinic at f1 spot 1, factory3 at f7 of seat 2, 1, walk man on r1 at c7 spot 1,
          pool at b7, 1, walk man on r1 at b6 spot 1, shop2 at c5, 2, pass, walk woman on factory3 at f7 spot 2,
          r3 at a7, 3, walk woman on factory3 at e6 spot 2 of seat 3, factory3 at f7, 3, walk woman on r1 at g5 spot 1,
          shop2 at h7 of seat 3, 2, walk woman on r1 at h5 spot 1, shop2 at c5 of seat 1, 1, pass, woman, man, woman,
          man, man, man, man on city_hall at c4, woman on city_hall at c4, woman on city_hall at c4,
          man on city_hall at d4, man on city_hall at d4, man on city_hall at c7, pass, hire]
      - expect: population of seat_1 holds a teacher
      - play: [pass, woman on r4 at e2 spot 1, b2, woman on r3 at a7 spot 3, f3, lobby economy, 4, in_votes,
          lobby economy, 4, in_votes, lobby economy, 4, in_votes, woman]
      # Round 7
      - play: [f5 g5, pick mediator spot 5, use, pick city_councilor spot 6, use, pick engineer spot 7, use, build pump,
          e1, pass, build park3, d3 e3 d4, build park2, b3 b4, pass, build pump, e5, build park2, c6 c7, pass,
          walk man on pool at b7 spot 1, r4 at e2, 1, walk woman on clinic at f1 spot 1, r1 at a7, 1,
          walk man on shop2 at c5 spot 2, shop2 at g3 of seat 2, 2, walk man on factory3 at f7 spot 1 of seat 2,
          factory3 at e6 of seat 3, 2, pass, walk woman on shop2 at c5 spot 1 of seat 1, r3 at a7, 1,
          walk woman on shop2 at h7 spot 2 of seat 3, r3 at a7, 3, walk woman on factory3 at f7 spot 3,
          pool at b7 of seat 1, 1, walk man on r1 at g5 spot 1, shop2 at g3, 1, pass,
          walk man on pool at f4 spot 1 of seat 2, r3 at e3, 1, walk man on shop2 at h7 spot 1, r3 at e3, 3,
          walk man on pool at i8 spot 1, r1 at i3, 1, walk woman on factory3 at a1 spot 3 of seat 1,
          factory3 at a1 of seat 1, 1, walk man on r1 at i7 spot 1, shop2 at h7, 2, pass, man, man, man, woman, woman,
          man on city_hall at c7, man on city_hall at c7, man on city_hall at c7, woman on city_hall at c4, pass, hire,
          man on r4 at e2 spot 1, b3, man on shop2 at g3 spot 1, d9, lobby economy, 4, in_votes, pass, pass, woman]
      # Round 8
      - play: [f6 g6, pick mediator spot 5, use, pick city_councilor spot 6, use, pick engineer spot 7, use, pass, pass,
          build park3, f5 g5 g6, pass, walk woman on pool at b7 spot 1 of seat 1, pool at f4, 1,
          walk man on r1 at g5 spot 1, pool at i8 of seat 3, 1, walk woman on r3 at a7 spot 1, shop2 at c5 of seat 1, 1,
          walk man on r1 at h5 spot 1, shop2 at g3, 1, pass, walk woman on factory3 at a1 spot 1 of seat 1,
          pool at b7 of seat 1, 1, walk man on shop2 at h7 spot 2, factory3 at f7 of seat 2, 2,
          walk woman on r3 at e3 spot 2, shop2 at h7, 1, pass, walk man on factory3 at e6 spot 2 of seat 3, r4 at e2, 1,
          walk woman on clinic at f1 spot 1, shop2 at h7 of seat 3, 2, walk man on shop2 at g3 spot 2 of seat 2,
          factory3 at a1, 3, walk man on r1 at b6 spot 1, shop2 at c5, 2, pass, man, man on city_hall at c7, pass,
          man on r1 at c4 spot 1, h4, woman on r1 at i7 spot 1, e8, pass, pass, pass, woman, woman]
      # Round 9
      - play: [f8 g8, pick mediator spot 5, use, pick city_councilor spot 6, use, pick engineer spot 7, use, pass, pass,
          pass, walk man on factory3 at f7 spot 2 of seat 2, r3 at e3, 2, walk woman on shop2 at h7 spot 1, r1 at i7, 1,
          walk woman on pool at b7 spot 1 of seat 1, factory3 at f7 of seat 2, 3, pass,
          walk woman on shop2 at h7 spot 2 of seat 3, r1 at b6, 1, walk woman on clinic at f1 spot 2, pool at b7, 1,
          walk man on shop2 at c5 spot 2, shop2 at g3 of seat 2, 2, walk woman on clinic at f1 spot 1,
          shop2 at h7 of seat 3, 1, walk man on factory3 at a1 spot 3, factory3 at a1, 2, pass,
          walk woman on shop2 at c5 spot 1 of seat 1, r3 at a7, 1, walk woman on pool at f4 spot 1, r3 at a7, 2,
          walk man on pool at i8 spot 1 of seat 3, r1 at c4, 1, walk man on shop2 at g3 spot 1, r1 at a4, 1,
          walk woman on r3 at a7 spot 3, shop2 at c5 of seat 1, 2, walk man on r1 at g5 spot 1, shop2 at h7 of seat 3,
          2, pass, pass, man on r3 at e3 spot 2, g9, man on r4 at e2 spot 1, woman on r3 at a7 spot 2, f5, pass, pass,
          pass, woman]
      # Round 10
      - play: [pick mediator spot 5, use, pick city_councilor spot 6, use, pick engineer spot 7, use, pass, pass, pass,
          walk woman on pool at b7 spot 1, r4 at e2, 1, walk man on factory3 at a1 spot 2, pool at f4 of seat 2, 1,
          walk woman on shop2 at h7 spot 1 of seat 3, pool at i8 of seat 3, 1, walk man on shop2 at g3 spot 2 of seat 2,
          shop2 at c5, 1, walk woman on clinic at f1 spot 1, factory3 at a1, 3, pass,
          walk man on shop2 at h7 spot 2 of seat 3, r3 at a7, 3, walk woman on shop2 at c5 spot 2 of seat 1,
          pool at b7 of seat 1, 1, walk woman on r3 at a7 spot 1, shop2 at h7 of seat 3, 1, walk man on r1 at c4 spot 1,
          shop2 at g3, 1, walk man on r1 at a4 spot 1, shop2 at g3, 2, pass,
          walk woman on factory3 at f7 spot 3 of seat 2, factory3 at f7 of seat 2, 2, walk woman on city_hall at c4,
          r3 at e3, 2, walk woman on r1 at g3 spot 1, shop2 at h7, 2, walk man on r1 at i9 spot 1,
          shop2 at c5 of seat 1, 2, pass, pass, woman on r1 at d6 spot 1, man on shop2 at g3 spot 1, b5, pass, pass,
          pass, man]
      - over: yes
      - expect: round is 10
