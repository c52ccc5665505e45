"""Arranges faces on sheets of paper."""
