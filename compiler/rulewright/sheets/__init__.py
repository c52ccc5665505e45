"""Turns a checked game into paper."""
