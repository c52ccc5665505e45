"""Answers about a checked pack: where its facts come from, and what bears on one name.

`provenance` is `rulewright audit`, and `lookup` is `rulewright explain`.
"""
