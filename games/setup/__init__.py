"""The page that sets a room up, and the setups that a judge or a club has saved."""
