"""Dice notation, the record of a roll, and where faces come from."""
