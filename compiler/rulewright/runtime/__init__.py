"""What generated engines need while they play.

It uses the standard library alone and imports itself relatively, so a standalone engine can carry a copy.

Everything on the table is a whole number. A word, a module or a design is its position in the catalog,
a player is a seat, a region is a bit mask, and zones and pieces share one series. A list is a tuple.
"""
