"""In each build the firmware's settings, the schematic, the harness, config.txt and the docs must agree."""

import re
import textwrap

import pytest

from hardware.tools.model import PRESETS, load
from moontable.games.registry import SCHEMA
from moontable.settings import Settings, read_file
from tests.hardware.circuit import HARDWARE, HARNESSES, HEADER, SUPPLIES, Circuit, build_of

DEFAULTS = Settings()
SEATS = list(enumerate(DEFAULTS.seats, 1))
DIE_GROUPS = {
    "die centre": ["centre"],
    "die diagonal A": ["top right", "bottom left"],
    "die diagonal B": ["top left", "bottom right"],
    "die middle pair": ["middle left", "middle right"],
}
# Each signal, and the terminals at which it ends.
SIGNALS = {
    **{f"button {seat}": [(f"SEAT{seat}", "NO")] for seat, _ in SEATS},
    **{f"lamp {seat}": [(f"SEAT{seat}", "lamp -")] for seat, _ in SEATS},
    **{group: [("DIE", pip) for pip in pips] for group, pips in DIE_GROUPS.items()},
    "off button": [("POWER_BUTTON", "NO")],
    **{f"amplifier {name}": [("AMPLIFIER", name)] for name in ("BCLK", "LRC", "DIN")},
    **{f"clock {name}": [("CLOCK", name)] for name in ("SDA", "SCL")},
}
COLOURS = {"WH": "white", "YE": "yellow", "OG": "orange", "GN": "green"}
COLOURS |= {"BU": "blue", "VT": "violet", "BN": "brown", "RD": "red", "BK": "black", None: "none"}
WAKING_GPIO = 3  # fixed by the bootloader of a Pi 3 or 4
WITHOUT_SOLDER = ["small", "no-solder"]
HEADER_PIN = {name: number for number, name in HEADER.items()}


@pytest.fixture(scope="module")
def circuit():
    return Circuit()


@pytest.fixture(scope="module")
def traced(circuit):
    """Each signal's GPIO, found by following the copper."""
    return {signal: circuit.gpio(circuit.pin(*ends[0])) for signal, ends in SIGNALS.items()}


def routes(circuit, part, label):
    return circuit.routes(circuit.pin(part, label))


def assert_is_an_input(circuit, part, gpio):
    assert routes(circuit, part, "NO") == {(f"GPIO{gpio}", ("1k",)), ("3V3", ("10k",))}
    assert routes(circuit, part, "COM") == {("GND", ())}
    ((capacitor, leg),) = (pin for pin in circuit.net(("PI", HEADER_PIN[f"GPIO{gpio}"])) if pin[0][0] == "C")
    assert circuit.values[capacitor] == "10n"
    assert circuit.routes((capacitor, 3 - leg)) == {("GND", ())}


@pytest.mark.parametrize(("number", "seat"), SEATS)
def test_a_seat_reaches_the_firmwares_pins_through_the_same_parts(circuit, number, seat):
    assert_is_an_input(circuit, f"SEAT{number}", seat.button_pin)
    assert routes(circuit, f"SEAT{number}", "lamp -") == {(f"GPIO{seat.lamp_pin}", ("ULN2803A",))}
    assert routes(circuit, f"SEAT{number}", "lamp +") == {("5V", ("0.7A",))}


def test_each_pip_reaches_its_groups_pin_through_its_own_resistor(circuit):
    for pips, gpio in zip(DIE_GROUPS.values(), DEFAULTS.hardware.die_pins, strict=True):
        for pip in pips:
            assert routes(circuit, "DIE", pip) == {(f"GPIO{gpio}", ("220", "ULN2803A"))}
            assert [part for part, _ in circuit.net(circuit.pin("DIE", pip))].count("DIE") == 1
    assert routes(circuit, "DIE", "long legs") == {("5V", ("0.7A",))}


def test_the_modules_have_their_supplies(circuit):
    assert routes(circuit, "AMPLIFIER", "VIN") == {("5V", ())}
    assert routes(circuit, "AMPLIFIER", "SD") == set()
    assert routes(circuit, "CLOCK", "3V3") == {("3V3", ())}
    for ground in (circuit.pin("AMPLIFIER", "GND"), circuit.pin("CLOCK", "GND"), ("U1", 9), ("U2", 9)):
        assert circuit.routes(ground) == {("GND", ())}


@pytest.mark.parametrize(
    ("bridged", "to_supply"),
    [((1, 2), {("5V", ("100k",))}), ((2, 3), {("5V", ())}), ((2, 2), set())],
    ids=["3 dB", "6 dB", "9 dB"],
)
def test_the_jumper_ties_the_gain_pin_as_the_data_sheet_asks(bridged, to_supply):
    jumpered = Circuit()
    jumpered.join(*(("JP1", pin) for pin in bridged))
    assert routes(jumpered, "AMPLIFIER", "GAIN") == to_supply


def test_the_on_button_pulls_the_waking_pin_low_through_the_diode(circuit):
    legs = {circuit.functions["D1", leg]: ("D1", leg) for leg in (1, 2)}
    assert circuit.routes(legs["A"]) == {(f"GPIO{WAKING_GPIO}", ())}
    assert legs["K"] in circuit.net(circuit.pin("POWER_BUTTON", "NO"))


@pytest.mark.parametrize(
    ("signal", "function"),
    [
        ("amplifier BCLK", "PCM_CLK"),
        ("amplifier LRC", "PCM_FS"),
        ("amplifier DIN", "PCM_DOUT"),
        ("clock SDA", "SDA_I2C1"),
        ("clock SCL", "SCL_I2C1"),
    ],
)
def test_a_bus_signal_is_on_the_pin_that_can_carry_it(circuit, traced, signal, function):
    assert function in circuit.functions["J11", HEADER_PIN[f"GPIO{traced[signal]}"]]


def test_the_ribbon_is_labelled_with_what_it_carries(circuit, traced):
    uses = {f"GPIO{gpio}": signal for signal, gpio in traced.items()}
    assert len(uses) == len(SIGNALS)
    for number, name in HEADER.items():
        assert circuit.labels["PI", number] == name
        assert circuit.labels["J11", number] == (name if name in SUPPLIES else uses.get(name, "unused"))
        if name not in SUPPLIES | uses.keys():
            assert circuit.net(("PI", number)) == {("PI", number), ("J11", number)}


def test_a_short_between_two_seats_would_be_seen():
    shorted = Circuit()
    shorted.join(("J1", 1), ("J2", 1))
    with pytest.raises(AssertionError):
        assert_is_an_input(shorted, "SEAT1", DEFAULTS.seats[0].button_pin)


@pytest.fixture
def settings(tmp_path):
    """Each build's. The small one's are read from its page, as `check-config` would read them."""
    lines = re.search(r"```ini\n(.*?) *```", (HARDWARE / "docs" / "small.md").read_text(), re.DOTALL)[1]
    (tmp_path / "moontable.txt").write_text(textwrap.dedent(lines))
    reading = read_file(SCHEMA, tmp_path / "moontable.txt")
    assert reading.problems + reading.notes == ()
    return {"small": reading.settings, "no-solder": DEFAULTS, "full": DEFAULTS}


@pytest.mark.parametrize("preset", PRESETS)
def test_the_box_has_a_button_for_each_seat_in_its_settings(settings, preset):
    assert tuple(load(preset).buttons) == settings[build_of(preset)].table.seats


def test_the_small_builds_settings_give_its_screens_size_and_leave_the_pins_alone(settings):
    diagonal = abs(complex(*load("small-7-inch").picture)) / 25.4
    assert settings["small"].screen.inches == pytest.approx(diagonal, abs=0.1)
    assert settings["small"].hardware.gpio == "off"


@pytest.mark.parametrize("build", WITHOUT_SOLDER)
def test_the_encoders_buttons_are_the_firmwares(settings, build):
    circuit, seats = Circuit(build), settings[build].seats
    wired = {far[0]: circuit.labels[near] for far, (_, near) in circuit.leads.items() if near[0] == "ENCODER"}
    assert wired == {
        f"SEAT{number}": f"button {seats[number - 1].usb_button}" for number in settings[build].table.seats
    }


def claimed_pins(build, model):
    """What that build's config.txt lines hand to the kernel on that Pi: the user -> its GPIOs."""
    claims, section = {}, "[all]"
    for line in (HARDWARE / "config" / f"{build}.txt").read_text().splitlines():
        if line.startswith("["):
            section = line
        elif line and not line.startswith("#") and section in ("[all]", f"[{model}]"):
            match line.split(","):
                case ["dtoverlay=max98357a", "no-sdmode"]:
                    claims["amplifier"] = {18, 19, 20, 21}
                case ["dtoverlay=i2c-rtc", "ds3231"]:
                    claims["clock"] = {2, 3}
                case ["dtoverlay=gpio-shutdown", *options]:
                    claims["off button"] = {int(dict(each.split("=") for each in options).get("gpio_pin", 3))}
                case ["dtparam=rtc_bbat_vchg=3000000"]:
                    claims["battery"] = set()
                case [
                    "dtoverlay=" | "dtparam=audio=off" | "dtparam=spi=off" | "dtparam=button_debounce=2000"
                ]:
                    pass
                case _:
                    pytest.fail(f"Say here which pins this line takes: {line}")
    return claims


@pytest.mark.parametrize("model", ["pi3", "pi4", "pi5"])
def test_config_txt_claims_the_wired_pins_and_none_of_the_firmwares(circuit, traced, model):
    claims = claimed_pins("full", model)
    clock = {"battery": set()} if model == "pi5" else {"clock": {traced["clock SDA"], traced["clock SCL"]}}
    assert claims.keys() == {"amplifier", "off button", *clock}
    assert clock.items() <= claims.items()
    assert {gpio for signal, gpio in traced.items() if signal.startswith("amplifier")} <= claims["amplifier"]
    (off_pin,) = claims["off button"]
    assert_is_an_input(circuit, "POWER_BUTTON", off_pin)

    taken = [pin for pins in claims.values() for pin in pins] + list(DEFAULTS.hardware.die_pins)
    taken += [pin for _, seat in SEATS for pin in (seat.button_pin, seat.lamp_pin)]
    assert len(taken) == len(set(taken))


@pytest.mark.parametrize("build", WITHOUT_SOLDER)
def test_without_the_board_the_button_reaches_the_off_pin_and_the_waking_pin(build):
    circuit = Circuit(build)
    (off_pin,) = claimed_pins(build, "pi4")["off button"]
    assert routes(circuit, "POWER_BUTTON", "NO") == {(f"GPIO{off_pin}", ()), (f"GPIO{WAKING_GPIO}", ())}
    assert routes(circuit, "POWER_BUTTON", "COM") == {("GND", ())}
    assert all(HEADER[pin] == label for (part, pin), label in circuit.labels.items() if part == "PI")


@pytest.mark.parametrize("build", HARNESSES)
def test_every_build_has_a_clock_on_the_pins_that_its_config_txt_names(build):
    circuit = Circuit(build)
    reached = {
        leg: {name for name, _ in routes(circuit, "CLOCK", leg)} for leg in ("3V3", "SDA", "SCL", "GND")
    }
    # Without the board, the button's two pins are joined.
    shared = {f"GPIO{pin}" for pin in claimed_pins(build, "pi4")["off button"] if build in WITHOUT_SOLDER}
    assert reached == {"3V3": {"3V3"}, "SDA": {"GPIO2"}, "SCL": {"GPIO3", *shared}, "GND": {"GND"}}
    assert claimed_pins(build, "pi3")["clock"] == claimed_pins(build, "pi4")["clock"] == {2, 3}
    assert "battery" in claimed_pins(build, "pi5")


@pytest.mark.parametrize("model", ["pi3", "pi4", "pi5"])
@pytest.mark.parametrize("build", WITHOUT_SOLDER)
def test_the_full_builds_config_txt_serves_the_others_too(build, model):
    full = claimed_pins("full", model)
    assert claimed_pins(build, model) == {user: full[user] for user in full.keys() - {"amplifier"}}


def table_rows(page):
    lines = page.read_text().splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines if line.startswith("|")]


def test_the_wiring_page_lists_every_wire_as_it_runs(circuit):
    expected = []
    for signal, ends in SIGNALS.items():
        for part, label in ends:
            pin = circuit.pin(part, label)
            name = f"GPIO{circuit.gpio(pin)}"
            colour, (connector, number) = circuit.leads[pin]
            expected.append(
                [signal, name, str(HEADER_PIN[name]), f"{connector} pin {number}", COLOURS[colour], label]
            )
    rows = table_rows(HARDWARE / "docs" / "wiring.md")
    assert [row for row in rows if re.fullmatch(r"GPIO\d+", row[1])] == expected


def test_the_wiring_page_gives_each_seat_its_connector_and_encoder_button(circuit):
    rows = table_rows(HARDWARE / "docs" / "wiring.md")
    assert [(row[0], *row[3:]) for row in rows if row[0].isdigit() and len(row) == 5] == [
        (str(number), circuit.leads[circuit.pin(f"SEAT{number}", "NO")][1][0], str(seat.usb_button))
        for number, seat in SEATS
    ]


@pytest.mark.parametrize("build", WITHOUT_SOLDER)
def test_the_wiring_page_lists_every_jumper_wire_on_the_header(build):
    circuit = Circuit(build)
    rows = [row for row in table_rows(HARDWARE / "docs" / "wiring.md") if row[0].isdigit() and len(row) == 3]
    assert {("PI", int(row[0])) for row in rows} == {pin for pin in circuit.labels if pin[0] == "PI"}
    for number, place, goes_to in rows:
        assert int(number) == 2 * int(place) - 1
        if leg := re.match(r"The clock's (\w+)", goes_to):
            assert ("PI", int(number)) in circuit.net(circuit.pin("CLOCK", leg[1]))
        else:
            assert ("PI", int(number)) in circuit.net((f"LEVER_{goes_to[-1]}", 1))


def test_no_other_hardware_page_names_a_gpio():
    pages = [HARDWARE / "README.md", *(HARDWARE / "docs").glob("*.md")]
    named = [each for page in pages for each in re.findall(r"(?:GPIO|BCM) ?\d+", page.read_text())]
    assert len(named) == sum(map(len, SIGNALS.values()))


def test_the_settings_page_gives_the_wired_pins(traced):
    rows = table_rows(HARDWARE.parent / "docs" / "parents" / "settings.md")
    given = {
        row[0].strip("`"): [int(number) for number in re.findall(r"\d+", row[2])] for row in rows if row[2:]
    }
    assert given["button_pin"] == [traced[f"button {seat}"] for seat, _ in SEATS]
    assert given["lamp_pin"] == [traced[f"lamp {seat}"] for seat, _ in SEATS]
    assert given["die_pins"] == [traced[group] for group in DIE_GROUPS]
