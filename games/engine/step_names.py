"""The names of the flow's steps. They are stored with corrections and written in sheets, so never rename one."""

from enum import StrEnum


class StepName(StrEnum):
    """The kind of a step. Code compares with these members, never with bare strings."""

    DEAL = "deal"
    NIGHT = "night"
    DAWN = "dawn"

    RUN = "run"
    CAMPAIGN = "campaign"
    CAMPAIGN_TIE = "campaign_tie"
    LAST_CALL = "last_call"
    ELECT = "elect"

    ORDER = "order"
    SPEECH = "speech"
    CLOSING_SPEECH = "closing_speech"
    DISCUSSION = "discussion"
    VOTE = "vote"
    COUNT = "count"
    TIE_SPEECH = "tie_speech"
    LAST_WORDS = "last_words"
    BADGE = "badge"
    FLOOR = "floor"
    CONSENT = "consent"
    DAY_END = "day_end"

    PAUSE_DEATH = "pause_death"
    PAUSE_BEFORE_DAWN = "pause_before_dawn"
    PAUSE_TALLY = "pause_tally"
    PAUSE_AFTER_VOTE = "pause_after_vote"
    PAUSE_EXILE = "pause_exile"
    PAUSE_AFTER_EXILE = "pause_after_exile"

    VERDICT = "verdict"
    OVER = "over"

    @property
    def is_pause(self) -> bool:
        """Whether this is one of the day's pauses for abilities."""
        return self.startswith("pause_")

    @property
    def is_speech(self) -> bool:
        """Whether one player has the floor."""
        return self.is_campaign or self.endswith("speech") or self in (StepName.LAST_WORDS, StepName.FLOOR)

    @property
    def is_campaign(self) -> bool:
        """Whether this is a speech by a candidate for sheriff."""
        return self in (StepName.CAMPAIGN, StepName.CAMPAIGN_TIE)
