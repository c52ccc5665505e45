# Each way of writing a value that "How values are read" allows, in docs/designers/pack-format.md.
format: 1.0
game: spellings
name: No
players: 2 to 4
minutes: 20
languages: en
source: Ruling
templates:
  common: &common
    price: {type: number, default: 0, min: -7, max: 2 000}
  hardy: &hardy {kind: crop, ripe: x}
kinds:
  crop:
    starts_in: shed
    fields:
      <<: *common
      season: {type: [early_spring, summer, été, 2, true], optional: oui}
      sown: {type: list of season, optional: 1}
      ripe: {type: truth, optional: On}
      needs: {type: number, by: [wood, stone], default: 0}
      follows: {type: crop, optional: TRUE}
      family: {type: word, optional: Y}
      motto: {type: text, optional: yes}
      rows: {type: list of number, optional: yes}
      patch: {type: region, optional: yes}
      worth: {type: formula, default: 1}
  tool:
    fields: {weight: number}
zones:
  shed: {visible: Everyone, ordered: non, capacity: 1 000, holds: "crop, tool", color: RED}
  basket: {per: Player, in_play: 0, color: "#c0392b", source: {status: ASSUMED, section: 4.2}}
counters:
  debt: {min: None, max: "+7", shown: OFF}
cards:
  bean: {kind: crop, name: 1984, price: 010, season: Early Spring, ripe: YES}
  broad_bean: {kind: Crop, name: true, price: +7, season: ÉTÉ, ripe: faux, follows: Bean}
  épinard: {kind: crop, name: Null, price: -7, season: nothing, follows: Broad bean, family: Leaf crop}
  leek-2: {kind: crop, price: 7.0, season: 2, sown: [Summer, early-spring], family: true, motto: 3.5}
  kale:
    <<: *hardy
    price: 1 000
    count: "2"
    season: true
    sown: summer, early spring
    needs: 1 wood, 2 stone
    rows: 1, 2
    worth: 3
    patch: |
      c4 c5 d5
  2048: {kind: crop, price: "7", sown: 2, rows: 3, needs: {wood: +1, stone: 2.0}, follows: 2048}
boards:
  field:
    map: [11, 12]
    legend: {1: soil, 2: "soil, wet"}
phases:
  game:
    effect: do nothing
