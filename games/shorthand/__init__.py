"""The judge's notebook (速记): what she notes of each speech, in the vocabulary that bots and players' notes share."""
