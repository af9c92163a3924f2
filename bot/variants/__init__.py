"""Jinmetori's rules under a name: those that ship with the bot, and those that members save."""
