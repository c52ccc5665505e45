source: {status: reported, ref: "creakingshelves.com, replayable.fm, theplayersaid.com, vp-spiele.de and trictrac.net"}

counters:
  pollution: {name: pollution, plural: pollution, per: player, icon: cloud}
  added: {name: pollution added this round, plural: pollution added this round, per: player, shown: no}
  out: {name: out of the game, per: player, type: truth}

tiles:
  grave: {kind: marker, name: Grave, shape: X, icon: skull, count: 16, sources: {count: assumed}}

values:
  deadly_increase: {is: 6, name: smallest increase that kills, source: assumed}
  fatal_pollution: {is: 100, name: pollution that puts a player out}
  fire_station_relief: {is: 1, name: pollution that a Fire Station saves a factory, source: assumed}
  fumes:
    {takes: {building: building}, is: smoke of building, name: fumes, phrase: "the pollution of {building}"}
  emissions:
    name: pollution added this round
    is: (sum of waste of citizen for each citizen in crowd) + (sum of fumes of building for each building in borough)
  deaths:
    name: number of deaths
    source: assumed
    is: if added >= max(deadly_increase, highest added of rival for each rival in turn_order) then 1 else 0
  mortal:
    {takes: {citizen: citizen}, is: yes, name: risk of death, phrase: "pollution can kill {citizen}"}

phases:
  polluting:
    name: Pollution
    text: Every borough pollutes, and the worst pay for it.
    effect: |
      do measuring
      do dying
      do dropping_out
      if size of turn_order <= 1: do election
  measuring:
    name: Add pollution
    text: >-
      Add {waste of resident} for each citizen and tourist in your borough, and what each of your buildings adds or
      takes away. Pollution builds up from round to round. Citizens in City Hall count, but not those in your career
      space or abroad.
    per: player
    effect: |
      set added to emissions
      gain added pollution
  dying:
    name: Deaths
    text: >-
      Whoever added the most this round, if that is {deadly_increase} or more, loses a citizen of their borough for
      good; so do all who tie. Choose the citizen. Its grave takes any empty cell that you could build on.
    source: assumed
    per: player
    effect: |
      repeat deaths times:
        choose a citizen in population where citizen is mortal:
          move citizen to cemetery
          choose a cell in vacant:
            create grave in borough at cell
          or else: do nothing
        or else: do nothing
  dropping_out:
    name: Dropping out
    text: >-
      At {fatal_pollution} pollution you are out: you take no more turns and can't win, and the tourists to and from
      your borough go home. If at most one player is left, the game ends at once.
    source: {status: assumed, note: The limit is reported; what follows from it is not.}
    per: player
    effect: |
      if pollution >= fatal_pollution:
        for each citizen in travellers with crowd where citizen is tourist:
          as home of citizen: send citizen back
        set out to yes

rules:
  no_clean_up:
    name: Pollution never falls
    text: What you add in a round is never less than nothing.
    source: {status: rulebook, ref: Summer rulebook}
    about: measuring
    effect: limit emissions to at least 0
  fire_safety:
    name: Fire Station
    text: Each factory under a Fire Station pollutes {fire_station_relief} less.
    source: assumed
    about: measuring
    effect: |
      decrease fumes of factory by fire_station_relief
        if any fire_station in borough where influence of fire_station overlaps cells of factory
