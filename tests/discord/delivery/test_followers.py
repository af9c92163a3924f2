"""Messages that follow the web board get the time that is left over."""

from types import SimpleNamespace

import pytest

from cogs.delivery import followers


@pytest.mark.parametrize(("load", "fewest", "most"), [(0.05, 100, 100), (0.9, 4, 8)])
async def test_a_busy_event_loop_edits_few(monkeypatch, load, fewest, most):
    now, woken = [0.0], []
    clocks = SimpleNamespace(monotonic=lambda: now[0], thread_time=lambda: load * now[0])
    monkeypatch.setattr(followers, "time", clocks)
    waiting = followers.Followers()

    class Message:
        def wake(self):
            woken.append(self)

    messages = [Message() for _ in range(100)]
    for message in (*messages, *reversed(messages)):
        waiting.add(message)
    while (moment := waiting._alarm.moment) and moment <= 5:
        now[0] = moment
        waiting._alarm._go_off()
    waiting._alarm.cancel()
    assert fewest <= len(woken) <= most and woken == messages[: len(woken)]
