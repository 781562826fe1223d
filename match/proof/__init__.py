"""Dice that players can verify. docs/sealed-dice.md fixes the bytes."""
