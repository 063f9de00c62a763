"""Builds the card image with Debian's kernel, starts it on emulated Arm machines, and runs its proofs."""

from tests.vm.card import (
    damage,
    graphics,
    not_starting,
    old_pis,
    other_board,
    playing,
    power_cuts,
    starting,
    updating,
)
from tests.vm.card.machines import Virt
from tests.vm.card.table import CardTable
from tests.vm.proving import main

TOOLS = (
    "fdtput",
    "mkfs.vfat",
    "mkfs.ext4",
    "mcopy",
    "sfdisk",
    "gpg",
    "dpkg-scanpackages",
)
PACKAGES = "debootstrap device-tree-compiler dosfstools dpkg-dev e2fsprogs fdisk gnupg mtools"
# In order, after the first start and the family's settings. Each leaves the table running.
PROOFS = (
    old_pis.from_the_last_release,
    old_pis.old_pi_5,
    old_pis.old_pi_4,
    playing.rally,
    playing.writes,
    updating.updates_refused,
    updating.update_kept,
    updating.update_rolled_back,
    not_starting.start_reports,
    power_cuts.cuts_at_first_start,
    power_cuts.cuts_in_play,
    power_cuts.cuts_in_an_update,
    power_cuts.cuts_in_a_commit,
    damage.data_repaired,
    damage.data_lost,
    starting.clock_and_off_button,
    starting.watchdog,
    starting.raspi3b,
    starting.usb_reader,
    other_board.stand_in_board,
    graphics.real_drivers,
    starting.boot_time,
)
ALWAYS = (starting.first_start, playing.from_a_stick)

main("image", TOOLS, PACKAGES, lambda *folders: CardTable(Virt(*folders)), ALWAYS, PROOFS)
