"""Nothing happens to a player by accident: each way in which it could, as a real browser meets it.

Each kind is a class in a module of `accidents/`, and is collected here by being imported.
"""

from tests.browser.accidents.bad_wifi import TestBadWiFi
from tests.browser.accidents.clumsy_hands import TestClumsyHands
from tests.browser.accidents.covered_page import TestCoveredPage
from tests.browser.accidents.held_card import TestHeldCard
from tests.browser.accidents.judges_tools import TestJudgesTools
from tests.browser.accidents.late_taps import TestLateTaps
from tests.browser.accidents.lost_time import TestLostTime, TestPlayingHost
from tests.browser.accidents.misleading_phone import TestMisleadingPhone
from tests.browser.accidents.open_panels import TestOpenPanels
from tests.browser.accidents.other_browsers import TestOtherBrowsers
from tests.browser.accidents.own_pause import TestOwnPause
from tests.browser.accidents.pack_picks import TestPackPicks
from tests.browser.accidents.setting_up import TestSettingUp
from tests.browser.accidents.unseen_ballots import TestUnseenBallots
