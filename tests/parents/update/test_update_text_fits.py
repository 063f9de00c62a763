"""Every word that only the card image shows has its letters in the font, and fits, in every language."""

from dataclasses import replace

from moontable.hal.screen.text import ANDIKA, OWN_FONT, fit
from moontable.parents.restarting import READING_SECONDS
from moontable.parents.update.pages import NOT_THIS_TABLE
from moontable.parents.usb import outcomes
from moontable.parents.usb.outcome_page import OutcomePage
from moontable.service.update.refusals import REFUSALS
from moontable.stage.viewport import Viewport
from moontable.text.messages import LANGUAGES, Message
from tests.parents.test_text_fits import missing_glyphs
from tests.parents.tours import UPDATE, templates_in
from tests.parents.update.helpers import SlowAnswer, enter, plug_in, press, run_trial, settle
from tests.ui.small_screens import hard_to_read

LONG_VERSION = "10.12.30~rc10"


def tour(table, root_helper, look):
    """From a table on trial. `look` is called on every page."""

    def use(*keys):
        for key in keys:
            table.layout.targets[key].action()
            look()
            table.kiosk.manager.refresh()
            settle(table)
            look()

    run_trial(table, 12)
    look()
    run_trial(table, 12)
    plug_in(root_helper, {"moontable.txt": "volume = 5", "a.raucb": "1.3.0"})
    (root_helper.stick / "moontable-stories/Owl").mkdir(parents=True)
    enter(table)
    look()
    use("load", "update")
    plug_in(root_helper, {"a.raucb": LONG_VERSION})
    use("back", "update")
    answer = root_helper.scripts["install"] = SlowAnswer()
    table.use("install")
    answer.reach(table, 0.62)
    look()
    answer.end({"done": LONG_VERSION})
    settle(table)
    look()
    for why in (*REFUSALS.values(), NOT_THIS_TABLE):
        table.kiosk.manager.open(OutcomePage, outcomes.trouble(why), True, print, print)
        look()
    root_helper.set(storage="repaired", news="returned", news_version="11.0.0")
    table.restart()
    use("skip", "sign")
    press(enter(table), "back")
    use("help", "problems")
    root_helper.set(storage="damaged")
    table.restart()
    use("skip", "sign")
    press(enter(table), "back", "help")
    root_helper.scripts["format"] = [{"refused": "failed"}]
    use("afresh", "erase", "erase-now")
    table.wait(READING_SECONDS - 0.2)
    settle(table)
    look()


def test_every_word_fits(make_card, root_helper, monkeypatch):
    table = make_card("pin = 2468\ninches = 7\n", on_trial=True, version=LONG_VERSION)
    labels, seen, text = set(), set(), Message.text

    def look():
        live, manager = table.kiosk.live, table.kiosk.manager
        settings = live.settings
        for language in LANGUAGES:
            live.settings = replace(settings, table=replace(settings.table, language=language))
            labels.update(manager.arranged().labels)
        live.settings = settings

    def noted(message, language="en"):
        seen.add(message.template)
        return text(message, language)

    monkeypatch.setattr(Message, "text", noted)
    tour(table, root_helper, look)
    assert templates_in(UPDATE).keys() - seen == set()
    assert hard_to_read(labels, 7) == set()
    scale = Viewport(800, 480).scale
    for font in filter(lambda font: font.exists(), (OWN_FONT, ANDIKA)):
        assert missing_glyphs("".join(label.text for label in labels), font) == set()
        assert sorted(label.text for label in labels if not fit(label, scale, font)[2]) == []
