"""What is worked out from stored games: debriefs, points, and the steps that can be taken back."""
