"""Everything that connects the domain to a machine: storage, real dice, tokens and files."""
