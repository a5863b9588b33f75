"""What an editor asks: completion, inspection, and whether the input is complete."""
