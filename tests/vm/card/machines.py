"""The two arm64 machines that start the card. Nothing on the card is changed for them.

What the proofs add comes by the kernel's command line, a second initramfs and a second disk.
"""

import base64
from pathlib import Path

from image import layers
from image.build import KEYS, build, check_computer, give_out
from tests.vm.card.firmware import NEW_PI_4, PI_3, CardFile
from tests.vm.image import stand_in_modules
from tests.vm.machine import DEVICES, HEIGHT, SIZE, WIDTH, Machine, wait_for
from tests.vm.packaging import DROP_IN
from tests.vm.play import PICTURE

HERE = Path(__file__).parent
SMALLEST_CARD = 3_800_000_000 // 512 * 512  # of those that are sold as 4 GB
SKY = bytes.fromhex("0d1238")
# These only spare the emulator's time.
HASTE = "mitigations=off nokaslr norandmaps cryptomgr.notests"
VIRT = ["-M", "virt", "-cpu", "cortex-a72"]
AGENT = """[Unit]
{before}
[Service]
Type=notify
TimeoutStartSec=infinity
ExecStartPre=sh -c 'head -n 1 /dev/vport*'
ExecStartPre=mount -o ro /dev/vdb /mnt
ExecStartPre=mount -t tmpfs none /opt
ExecStartPre=cp -r /mnt /opt/rig
ExecStart=python3 -B /opt/rig/agent.py"""


def credential(name, text):
    return f"systemd.set_credential_binary=systemd.{name}:{base64.b64encode(text.encode()).decode()}"


class Virt(Machine):
    """QEMU's own Arm machine, which has pins, USB that can be plugged in, sound and a watchdog."""

    def __init__(self, scratch, out):
        check_computer()
        self.built = build("debian", KEYS)
        self.files = give_out(self.built, "debian", layers.REPOSITORY / "dist/debian", None)
        parts = self.built.board, stand_in_modules(self.built.board, "arm64")
        self._drivers = layers.make("vm-drivers", "QEMU's drivers", HERE / "drivers.sh", *parts).folder
        self._emulator = layers.make("vm-qemu", "QEMU", HERE / "qemu.sh", layers.MIRROR).folder / "qemu"
        super().__init__(scratch, out)
        self.card = CardFile(scratch / "card.img")
        self.tool("sh", "-c", 'xz --decompress --threads=0 < "$0" > flashed.img', self.files[0])
        dump = ["-nodefaults", "-display", "none", "-machine", "dumpdtb=virt.dtb"]
        self.tool(self._emulator, *VIRT, *SIZE, *dump)
        self.flash()

    def flash(self, image="flashed.img", size=SMALLEST_CARD, bootloader=NEW_PI_4):
        """Put in a new card, or one that `keep_as` made."""
        self.pull_plug()
        self.bootloader = bootloader
        self.tool("cp", "--sparse=always", image, "card.img")
        self.tool("truncate", "--size", str(size), "card.img")

    def keep_as(self, image):
        self.tool("cp", "--sparse=always", "card.img", image)

    def power_on(self, **options):
        self.start(**options)
        self.call_agent()

    def start(self, tryboot=False, kernel_words="", watched=True, battery=False, slot="virtio-blk-pci"):
        """Unless it is `watched`, the table starts just as on a Pi, and waits for no agent."""
        # The last release's initramfs has to be told of an emulator's disk.
        words = [kernel_words, "card=/dev/vda console=ttyAMA0 systemd.wants=rig.service"]
        before = "Before=moontable.service" if watched else ""
        words.append(credential("extra-unit.rig.service", AGENT.format(before=before)))
        if watched:
            words.append(credential("unit-dropin.moontable.service", DROP_IN))
        self.tool("cp", "virt.dtb", "board.dtb")
        self.tool("fdtput", "-ts", "board.dtb", "/", "model", "Raspberry Pi, played by QEMU")
        self.tool(
            "fdtput",
            "-ts",
            "board.dtb",
            "/",
            "compatible",
            "linux,dummy-virt",
            f"brcm,{self.bootloader.chip}",
        )
        qemu = [self._emulator, *VIRT, *DEVICES, "-device", "i6300esb", *self._load("virt", tryboot, words)]
        for name, file, device in (
            ("card", "card.img", slot),
            ("rig", "rig.img,readonly=on", "virtio-blk-pci"),
        ):
            qemu += ["-drive", f"if=none,id={name},format=raw,file={file}"]
            qemu += ["-device", f"{device},drive={name}"]
        self._start(qemu, battery)
        self._agent.accept()

    def call_agent(self):
        self._agent.send("begin")
        self._agent.receive()

    def start_raspi3b(self):
        """A Pi 3 as QEMU has it: with a card slot, a serial port and a plain frame buffer, but no vc4."""
        self.bootloader = PI_3
        (self.scratch / "board.dtb").write_bytes(self.card.file(2, "bcm2837-rpi-3-b.dtb"))
        self.tool("fdtput", "--remove", "board.dtb", "/soc/serial@7e201000/bluetooth")
        for kind, name, *values in (
            ("s", "compatible", "simple-framebuffer"),
            ("s", "format", "x8r8g8b8"),
            ("x", "reg", "3c100000", f"{4 * WIDTH * HEIGHT:x}"),
            ("u", "width", str(WIDTH)),
            ("u", "height", str(HEIGHT)),
            ("u", "stride", str(4 * WIDTH)),
        ):
            self.tool("fdtput", "-p", f"-t{kind}", "board.dtb", "/framebuffer@3c100000", name, *values)
        words = [
            "console=ttyAMA0 initcall_blacklist=simplefb_driver_init modprobe.blacklist=vc4",
            "systemd.watchdog_sec=0",  # QEMU's Pi resets as soon as its watchdog is set
        ]
        qemu = [self._emulator, "-M", "raspi3b", *self._load("raspi3b", False, words)]
        for setting in (f"xres={WIDTH}", f"yres={HEIGHT}", "bpp=32", "pixo=0"):
            qemu += ["-global", f"bcm2835-fb.{setting}"]
        self._start([*qemu, "-drive", "if=sd,format=raw,file=card.img"], battery=False)
        self._screen = {}

    def await_restart(self, seconds=120):
        """Whether the kernel asked the firmware for a trial."""
        wait_for("the machine to restart", lambda: not self.running, seconds)
        self.pull_plug()
        return "Restarting system with command '0 tryboot'" in self.serial

    def shows_a_picture(self):
        """On the night sky."""
        return self.colours() > PICTURE and self.pixels()[-3:] == SKY

    def press_off_button(self):
        """`virt` has one on a pin, which sends the same key as the Pi's `gpio-shutdown`."""
        self._command("system_powerdown")

    def card_writes(self):
        return self._writes("card")

    def _load(self, machine, tryboot, words):
        self.partition = self.card.boot_partition(self.bootloader, tryboot)
        kernel, initramfs, own_words = self.card.boot_files(self.partition)
        (self.scratch / "kernel").write_bytes(kernel)
        (self.scratch / "initramfs").write_bytes(initramfs + (self._drivers / f"{machine}.cpio").read_bytes())
        for name, value in self.bootloader.properties(self.partition, tryboot).items():
            self.tool("fdtput", "-p", "-tu", "board.dtb", "/chosen/bootloader", name, str(value))
        line = " ".join([own_words, HASTE, *words])
        return ["-kernel", "kernel", "-initrd", "initramfs", "-dtb", "board.dtb", "-append", line]
