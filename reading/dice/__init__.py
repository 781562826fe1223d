"""Dice as people type them and as forums post them."""
