"""Sentences derived from code.

`things` words expressions, with `amounts`, `operations`, `selections` and `named` for the harder ones, and
`claims` words conditions. `orders` words a statement, `effects` a block, `lasting` the clauses, and `entries`
all of an entry. They give `steps`, and share a `speaker`, which knows what has been mentioned so far.
"""
