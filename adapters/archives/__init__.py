"""Archives: a campaign as JSON Lines. docs/proof.md specifies the format."""
