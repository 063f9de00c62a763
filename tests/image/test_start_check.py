import pytest

from image.root_helper import splash, start_check, status
from image.root_helper.start_check import LOOKS, REPORT
from moontable.text.messages import LANGUAGES
from tests.vm.card.firmware import NEW_PI_4, OLD_PI_5

JOURNAL = "Traceback\nValueError: pin = 2468, at 800x480"


class SwitchedOffError(Exception):
    pass


@pytest.fixture
def watch(monkeypatch):
    """Each letter is one look: a process that runs, `.` for none, or `-` for one that waits for a screen."""

    def watch(card, looks):
        ahead, shown, reports = list(looks), [], []
        port = card.root / "sys/class/drm/card1-DSI-1/status"
        for file in (port, card.root / "dev/fb0"):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch()

        def output(program, *_):
            if program == "journalctl":
                return JOURNAL
            port.write_text("disconnected\n" if ahead[0] == "-" else "connected\n")
            return f"MainPID={ahead[0]}\nActiveState={'activating' if ahead[0] == '.' else 'active'}"

        def sleep(_):
            if (card.settings / REPORT).exists():
                reports.append((card.settings / REPORT).read_bytes().decode("utf-8-sig"))
            del ahead[0]
            if not ahead:
                raise SwitchedOffError

        monkeypatch.setattr(card, "output", output)
        monkeypatch.setattr(start_check.time, "sleep", sleep)
        monkeypatch.setattr(splash, "show", lambda _, picture: shown.append(picture))
        try:
            start_check.watch(card)
        except SwitchedOffError:
            shown.append("switched off")
        return shown, reports

    return watch


@pytest.mark.parametrize("looks", ["", "..", "a.", "----"])
def test_a_start_that_works_writes_nothing_even_if_it_stumbles(start_card, watch, looks):
    card = start_card()
    assert watch(card, looks + "b" * 20) == ([], [])
    assert not card.commands


@pytest.mark.parametrize("looks", ["." * 30, "abcdefghijklmnopqrstuvwxyz", "aaaa.bbbb.cccc.dddd."])
def test_a_table_that_keeps_stopping_is_reported_once_and_without_the_pin(start_card, watch, looks):
    card = start_card()
    shown, (report, *_) = watch(card, looks)
    assert shown[-2:] == [splash.TROUBLE, "switched off"]
    assert len(card.ran("mount -o remount,rw")) == 1
    assert "Failed: the table's program keeps stopping\r\n" in report
    assert "Board: Raspberry Pi of some model\r\nBootloader: 2023-01-11\r\n" in report
    assert "DSI-1 (connected)" in report
    assert "pin = ####, at 800x480" in report
    tips = [line.partition(": ") for line in report.split("\r\n\r\n")[: len(LANGUAGES)]]
    assert [language for language, _, _ in tips] == list(LANGUAGES.values())
    assert len({tip for _, _, tip in tips}) == len(LANGUAGES)


@pytest.mark.parametrize(("bootloader", "blamed"), [(OLD_PI_5, True), (NEW_PI_4, False)])
def test_a_missing_screen_is_reported_until_it_comes(start_card, watch, bootloader, blamed):
    card = start_card(bootloader=bootloader)
    shown, (report, *_) = watch(card, "-" * (LOOKS + 2) + "a" * 20)
    assert "Failed: no screen was found" in report
    assert ("Touch Display 2" in report) == blamed
    assert shown[-1] == splash.MOON
    assert not (card.settings / REPORT).exists()


def test_the_report_on_a_failed_update_stays_as_long_as_its_news(start_card, watch):
    card = start_card()
    (card.settings / REPORT).write_text("of the trial")
    status.note_update(card, "2.0")
    watch(card, "a" * 20)
    assert (card.settings / REPORT).exists()
    status.forget_update(card)
    watch(card, "a" * 20)
    assert not (card.settings / REPORT).exists()


def test_a_card_that_cannot_be_written_still_gets_the_picture(start_card, watch):
    card = start_card()
    card.statuses["mount"] = [32]
    shown, reports = watch(card, "." * 10)
    assert (shown[0], reports) == (splash.TROUBLE, [])
