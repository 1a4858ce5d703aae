"""What any subject may use and that knows no room: narration, names, form fields, limits, addresses and refusals."""
