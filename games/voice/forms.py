"""What a page posts about the voice."""

from django import forms
from django.conf import settings

LONGEST_WAIT_MS = 120_000  # Longer than the ballots of eighteen players take to read.


class SpeakerForm(forms.Form):
    page = forms.SlugField(max_length=20)
    tv = forms.BooleanField(required=False)
    language = forms.ChoiceField(choices=settings.LANGUAGES, required=False)
    ms = forms.IntegerField(min_value=0, max_value=LONGEST_WAIT_MS, required=False)
