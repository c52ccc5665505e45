"""Rulewright: a rules compiler for tabletop games."""
