"""A game that people play, hot seat or against bots. Engines are used only through their public API."""
