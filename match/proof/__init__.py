"""Dice that players can verify. docs/proof.md fixes the bytes."""
