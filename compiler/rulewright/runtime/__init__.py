"""What generated engines need while they play.

It uses the standard library alone and imports itself relatively, so a standalone engine can carry a copy.

Everything on the table is a whole number. A word, a module or a design is its position in the catalog,
a player is a seat, a region is a bit mask, and zones and pieces share one series. A list is a tuple.

    one build       `catalog` and `facts` are its data, which `layout` reads; `engine` starts its games
    one set-up      `selection` and `setup`
    one game        `state`, `table`, `offering`, `recording`, `telling`, `sealing` and `chance`
    for the rules   `operations`, `ledgers`, and for boards `grid`, `topology`, `routes` and `atlas`
    for a seat      `views`, `observing`, `resampling`, `naming`, `knowledge`
    why, and logs   `trace`, `phrases`, `explaining`, `inquiry`, `refusing`, `faults`
    for programs    `protocols`, `answers`, `plain`, `history`, `staging`, `outcomes`, `errors`
"""
