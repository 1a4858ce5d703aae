"""Django finds our `manage.py` commands here."""
