"""The rules and the model of a campaign: pure functions, with no I/O, clock or randomness."""
