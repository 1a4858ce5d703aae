"""What the judge says to have eyes opened and closed."""

from ..words import _

ALL_CLOSE = _("Everyone, close your eyes.")
ALL_OPEN = _("Everyone, open your eyes.")
OPEN_EYES = _("{who}, open your eyes.")
CLOSE_EYES = _("{who}, close your eyes.")
