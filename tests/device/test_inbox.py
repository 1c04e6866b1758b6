from concurrent.futures import ThreadPoolExecutor
from threading import Thread

import pytest

from hogwarts_unit.device.inbox import Inbox
from tests.running import wait_for

FOR_EVER = 3600


def finishes(work):
    """Runs it on a thread that can be abandoned, so that a hang fails the test and not the run."""
    found = []
    Thread(target=lambda: found.append(work()), daemon=True).start()
    return wait_for(lambda: found)[0]


def test_a_wait_ends_even_when_its_time_runs_out_as_it_begins():
    inbox = Inbox()

    def work():
        taken = []
        for number in range(20_000):
            inbox.put(number)
            inbox.wait(FOR_EVER)
            taken += inbox.take()
            inbox.wait(1e-9)
        return taken

    assert finishes(work) == list(range(20_000))


@pytest.mark.parametrize("seconds", [0, -1, float("-inf")])
def test_a_time_already_past_is_no_wait(seconds):
    assert finishes(lambda: Inbox().wait(seconds)) is None


def test_waiting_leaves_the_messages_and_a_second_wait_sees_them_too():
    inbox = Inbox()
    inbox.put("clips")
    assert finishes(lambda: [inbox.wait(FOR_EVER), inbox.wait(FOR_EVER), inbox.take()][-1]) == ["clips"]


def test_every_message_of_many_threads_wakes_the_taker_and_keeps_its_order():
    inbox, names, each = Inbox(), "abcd", 2000

    def take_all():
        taken = []
        while len(taken) < len(names) * each:
            inbox.wait(FOR_EVER)
            taken += inbox.take()
        return taken

    with ThreadPoolExecutor(len(names)) as senders:
        senders.map(lambda name: [inbox.put((name, number)) for number in range(each)], names)
        taken = finishes(take_all)
    for name in names:
        assert [number for sender, number in taken if sender == name] == list(range(each))
