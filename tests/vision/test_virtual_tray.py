from concurrent.futures import ThreadPoolExecutor

import pytest

from tablebox.devices.cameras.virtual import CAPACITY, VirtualTray
from tablebox.vision.sight import Count


@pytest.mark.parametrize("white", [0, 1, 2, 7, 30, 60, 100])
def test_the_real_counter_counts_the_painting_exactly(counter, white):
    tray = VirtualTray()
    for black in [0, 1, 3, 12, 41, 60, 100]:
        tray.set(white, black)
        reading = counter.read(tray.read(), tray.calibration.outline, tray.calibration.diameter)
        assert (reading.count, reading.is_sure) == (Count(white, black), True)


def test_marbles_keep_their_places_as_others_come_and_go():
    tray = VirtualTray()
    tray.set(5, 5)
    before = set(tray.marbles)
    tray.add("white")
    tray.remove("black")
    assert (tray.count, len(before & set(tray.marbles))) == (Count(6, 4), 9)


def test_a_tray_holds_neither_less_than_nothing_nor_more_than_fits():
    tray = VirtualTray()
    tray.remove("white")
    assert tray.count == Count(0, 0)
    tray.set(0, 5000)
    assert tray.count == Count(0, CAPACITY)
    tray.set(5, 5)
    assert tray.count == Count(5, 5)


def test_no_click_is_lost_between_threads():
    tray = VirtualTray()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(tray.add, ["white", "black"] * 40))
    assert tray.count == Count(40, 40)
    assert len({(marble.x, marble.y) for marble in tray.marbles}) == 80
