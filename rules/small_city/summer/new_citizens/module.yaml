format: 1
module: new_citizens
name: New citizens
text: Citizens are men and women, and couples have children.
color: "#d6457f"
source: {status: rulebook, ref: Summer rulebook}

remove: [resident]

tokens:
  man: {kind: citizen, name: man, plural: men, count: 11, in_hall: 1, in_career: 5, color: "#3f7fbf"}
  woman: {kind: citizen, name: woman, plural: women, count: 11, in_hall: 1, in_career: 5, color: "#d6457f"}

values:
  partners:
    takes: {citizen: citizen, singles: list of citizen}
    name: possible partners
    phrase: the possible partners of {citizen}
    source: {status: ruling, note: Diagonal neighbours are no couple.}
    is: |
      each other in singles where carrier of other is carrier of citizen and design of other is not design of citizen
        and perch of other is in near(perch of citizen, 1) without perch of citizen

phases:
  births:
    name: Births
    text: >-
      Each couple, a man beside a woman in one residential zone, has a child if you have a Clinic. Put it there from the
      common supply. It moves next round.
    after: council_meeting
    per: player
    # Pairing off those with the fewest partners first makes as many couples as there can be.
    effect: |
      for each clinic in borough:
        let singles be each citizen in population where carrier of citizen is a residence
        while any citizen in singles where partners(citizen, singles) is not empty:
          let parent be first citizen in singles where partners(citizen, singles) is not empty
            by lowest size of partners(citizen, singles)
          set singles to singles without [parent, first other in partners(parent, singles)]
          bring a citizen from supply to clinic

rules:
  man_or_woman:
    name: A man or a woman
    text: You choose a man or a woman for a new R1, for each citizen of the Tourism row, and at each birth.
    about: set_up
    effect: |
      instead of single_out:
        choose a citizen in place:
          set newcomer to citizen
        or else: do nothing
  always_your_pick:
    name: Always your pick
    text: You also choose whenever another rule takes a citizen from your City Hall, your career space or the supply.
    source: ruling
    about: set_up
  couples:
    name: Couples
    text: >-
      Partners stand on cells with an edge in common, and nobody has two partners. No child is born once the Clinic is
      full or the common supply is empty.
    source: ruling
    about: births
  newborns_move_on:
    name: Newborns move on
    text: A newborn can't stay in the Clinic, since every citizen outside a residential zone must change spot.
    source: {status: ruling, note: The rulebook says that it may move.}
    about: births

checks:
  men_and_women: {text: The box has 11 men and 11 women in a colour., that: copies of man is 11 and copies of woman is 11}
  left_in_supply:
    text: Five of each start in the common supply.
    that: all of copies of citizen - in_hall of citizen - in_career of citizen is 5 for each citizen in [man, woman]
