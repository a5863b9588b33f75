"""What a step is: verbs, options, conditions and values, each declared once."""
