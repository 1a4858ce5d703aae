"""The owner's page, from which whatever was lost is handed to a device. It shows no card."""
