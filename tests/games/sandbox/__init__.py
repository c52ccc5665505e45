"""Random, well-typed rules for a small game, to compare generated code with the plain interpreter."""
