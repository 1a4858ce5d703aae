"""A line of advice at each step, for a person who is learning."""
