"""Pis from a drawer, whose bootloaders are older than the card, and a card from the last release."""

import random

from image import layers
from image.build import KEYS
from tests.vm.card.family import begin_a_game, play_on, status, switch_on
from tests.vm.card.firmware import OLD_PI_4, OLD_PI_5, PI_3, CardFile
from tests.vm.card.playing import from_a_stick, load_a_story
from tests.vm.card.updating import HERE, await_trial, begin_install, real_update, stick_with
from tests.vm.machine import expect
from tests.vm.recovery import play_memory
from tests.vm.stick_pages import finish, look, open_pages, screenshot

RELEASE = "a03a0dd"
# The firmware would take the second from no included file.
OWN_LINES = b"dtoverlay=vc4-kms-dsi-7inch\r\ngpu_mem=128\r\n"
OWN_WORD = "video=HDMI-A-2:d"


def released():
    """The folder of its card.img and update.raucb."""
    recipe, parts = HERE / "released_card.sh", (layers.REPOSITORY, RELEASE, KEYS)
    return layers.make("vm-released", "The last release", recipe, *parts, keys=KEYS, on_host=True).folder


def old_pi_4(table):
    machine = table.machine
    expect(
        CardFile(released() / "card.img").boot_partition(OLD_PI_4) == 3,
        "this bootloader is too kind: it would start the last release's card",
    )
    with table.card_set_aside():
        table.put_in_new_card(bootloader=OLD_PI_4)
        switch_on(table)
        _expect_refusal(table, real_update(table))
        screenshot(table, "old-bootloader")
        expect(machine.card.file(3, "config.txt") is None, "the refused update was written")
    return "a new card started; an update was refused, with what to do"


def old_pi_5(table):
    machine = table.machine
    later = layers.update(machine.built.system, machine.built.board, KEYS, "vm-later-update").folder
    with table.card_set_aside():
        table.put_in_new_card(bootloader=OLD_PI_5)
        switch_on(table)
        _expect_refusal(table, (released() / "update.raucb").read_bytes())
        table.go_home()
        play_memory(table, random.Random(13))
        had = table.saved_game()
        _install(table, (later / "update.raucb").read_bytes())
        _see_it_kept(table)
        expect(machine.partition == 3 and table.saved_game() == had, "the update did not take over the game")
        expect(machine.card.file(2, "build-id") != machine.card.file(3, "build-id"), "it was no other build")
    return "a new card started; another build ran its own system, and was kept; one that couldn't was refused"


def from_the_last_release(table):
    """On a Pi 3's bootloader, and there and back again."""
    machine, card = table.machine, table.machine.card
    with table.card_set_aside():
        table.put_in_new_card(released() / "card.img", bootloader=PI_3)
        card.put(1, "config.txt", OWN_LINES)
        card.put(2, "cmdline.txt", card.file(2, "cmdline.txt").strip() + f" {OWN_WORD}\r\n".encode())
        machine.start()
        expect(not machine.await_restart(), "a maker's new line began a trial")
        switch_on(table)
        from_a_stick(table)
        had = begin_a_game(table)

        _install(table, real_update(table))
        machine.start(tryboot=True)
        await_trial(table)  # again, now with the maker's lines
        table.boot(tryboot=True)
        table.hear("^Started moontable.service")
        switch_on(table)
        expect(machine.partition == 2 and status(table)["news"] == "returned", status(table))
        had = play_on(table, had)

        _install(table, real_update(table))
        machine.start(tryboot=True)
        await_trial(table)
        _see_it_kept(table)
        expect(machine.partition == 3, "the old system started again")
        expect(set(OWN_LINES.split()) <= set(card.file(3, "config.txt").split()), "a maker's line was lost")
        expect(OWN_WORD in machine.run("cat /proc/cmdline").split(), "a maker's word was lost")
        story = load_a_story(table)
        machine.run("rsvg-convert --version")  # which prints the children's moons
        had = play_on(table, had)

        _install(table, (released() / "update.raucb").read_bytes())
        expect(card.file(2, "maker.txt").split() == OWN_LINES.split(), "its trial lacks a maker's lines")
        _see_it_kept(table)
        expect(
            OWN_WORD in machine.run("cat /proc/cmdline").split(), "a maker's word was lost on the way back"
        )
        expect(machine.partition == 2, "the last release did not come back")
        expect(machine.run("ls /data/stories/*/story.ogg") == story, "a story was lost on the way back")
        play_on(table, had)
        table.open_corner()
    return "a cut trial went back; the next, and the way back, kept the family's things and a maker's lines"


def _install(table, update):
    begin_install(table, stick_with(table, update))
    await_trial(table)


def _see_it_kept(table):
    table.boot(tryboot=True)
    table.hear("The update is kept")
    switch_on(table)


def _expect_refusal(table, update):
    open_pages(table)
    with table.machine.plugged_in(stick_with(table, update)):
        look(table)
        finish(table, "update", "bootloader is too old")
