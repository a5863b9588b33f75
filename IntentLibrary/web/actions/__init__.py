"""A module for each verb's handler. Its ``perform(context)`` makes one attempt, and returns the step's value."""
