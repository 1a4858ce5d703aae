"""Takes a note by real taps on the judge's page."""

DOUBLE_TAP_MS = 450


def note(judge, act, *seats, card=None):
    judge.page.wait_for_timeout(DOUBLE_TAP_MS)
    judge(f"[data-act={act}]").click()
    for target in [f"[data-card={card}]"] if card else [f"#seats [data-seat='{seat}']" for seat in seats]:
        judge.page.wait_for_timeout(DOUBLE_TAP_MS if card else 0)
        with judge.page.expect_response("**/shorthand/") as answer:
            judge(target).click()
        assert answer.value.status == 204, answer.value.text()
