"""The commands that belong to no one rule system, and the helpers that all systems call."""
