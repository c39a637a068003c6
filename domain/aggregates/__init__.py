"""The aggregates that every rule system shares, each with the events that build it."""
