"""Bots, and playtests by the thousand. Engines are used only through their public API."""
