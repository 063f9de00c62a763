"""What is committed beside the sources must come from them: results, the parts list and the docs' sums."""

import csv
import hashlib
import re

import pytest

from hardware.tools.simulate import Result, read_results
from tests.hardware.circuit import HARDWARE, HARNESSES, Circuit, harness

PARTS = list(csv.DictReader((HARDWARE / "parts.csv").read_text().splitlines()))
VALUES = Circuit().values
KINDS = ("part", "cutting", "postage", "tool")


@pytest.mark.parametrize(
    ("step", "sources"),
    [
        ("board", "*.kicad_sch"),
        ("wiring", "*.yml"),
        ("simulation", "*.cir"),
        ("enclosure", "*.scad"),
        ("artwork", "*.pdf"),
        ("pictures", "*.jpg"),
    ],
)
def test_nothing_has_changed_since_its_tool_checked_it(step, sources):
    lines = (HARDWARE / step / "checked.sha256").read_text().splitlines()
    checked = {HARDWARE / name: digest for digest, name in map(str.split, lines)}
    for path in {*checked, *(HARDWARE / step).glob(sources)}:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        assert digest == checked.get(path), f"{path.name} has changed: run make -C hardware {step}"


def test_the_parts_list_buys_what_the_schematic_needs():
    bought = []
    for part in PARTS:
        if references := part["references"].split():
            assert int(part["quantity"]) == len(references)
            bought += references
        for reference in references:
            assert reference[0] == "J" or part["specification"].split(",")[0] == VALUES[reference]
    assert sorted(bought) == sorted(reference for reference in VALUES if reference[0] != "H")


@pytest.mark.parametrize(
    ("circuit", "name", "reference", "tolerance"),
    [
        ("button", "pull_up", "R1", "resistor_tolerance"),
        ("button", "series", "R11", "resistor_tolerance"),
        ("button", "filter", "C1", "capacitor_tolerance"),
        ("leds", "die_resistor", "R21", "resistor_tolerance"),
    ],
)
def test_the_simulation_uses_the_parts_that_are_bought(circuit, name, reference, tolerance):
    simulated = dict(re.findall(r"(\w+)=(\S+)", (HARDWARE / "simulation" / f"{circuit}.cir").read_text()))
    (part,) = (part for part in PARTS if reference in part["references"].split())
    assert simulated[name] == VALUES[reference]
    assert f", {float(simulated[tolerance]):.0%}," in part["specification"]


@pytest.mark.parametrize("build", HARNESSES)
def test_every_build_buys_a_clock_and_the_screws_that_shut_it_in(build):
    bought = [part["item"] for part in PARTS if build in part["builds"].split()]
    assert bought.count("Clock module") == bought.count("Captive screws") == 1


def price(build, *kinds):
    rows = (part for part in PARTS if build in part["builds"].split() and part["kind"] in kinds)
    return sum(float(part["estimated_line_price_gbp"]) for part in rows)


def test_the_readmes_prices_are_the_parts_lists():
    assert {part["kind"] for part in PARTS} == set(KINDS)
    assert {build for part in PARTS for build in part["builds"].split()} == {*HARNESSES, "pi-5-instead"}
    sums = [price(build, *kinds) for kinds in (*zip(KINDS), KINDS) for build in HARNESSES]
    quoted = re.findall(r"\| \**£(\d+)", (HARDWARE / "README.md").read_text())
    assert list(map(int, quoted)) == [5 * round(total / 5) for total in sums]


@pytest.mark.parametrize("kinds", [("part",), KINDS])
def test_the_small_build_costs_under_half_of_either_big_one(kinds):
    assert 2 * price("small", *kinds) < min(price("no-solder", *kinds), price("full", *kinds))


def test_the_readmes_hours_are_the_sums_of_the_stages():
    small = re.findall(r"^## .*: (\d+) hour", (HARDWARE / "docs" / "small.md").read_text(), re.MULTILINE)
    big = re.findall(r"\| (\d+) \| (\d+) \|", (HARDWARE / "docs" / "assembly.md").read_text())
    quoted = re.findall(r"\| (\d+) hours", (HARDWARE / "README.md").read_text())
    assert list(map(int, quoted)) == [sum(map(int, hours)) for hours in (small, *zip(*big, strict=True))]


def test_the_seats_leads_are_bought_as_drawn_and_their_spades_suit_the_wire():
    bought = {part["item"]: part["specification"] for part in PARTS}
    lead = harness("seats")["cables"]["LEAD1"]
    assert bought["Seat leads"].endswith(f"{lead['length']} m, {lead['gauge']}")
    thinnest, thickest = map(int, re.findall(r"(\d+) AWG", bought["Spade connectors"]))
    assert thickest <= int(lead["gauge"].split()[0]) <= thinnest


def test_the_power_budget_adds_up_and_covers_the_simulated_lights():
    page = (HARDWARE / "docs" / "power.md").read_text()
    rows = re.findall(r"^\| (.+?) \| (\d+) \| (\d+) \|", page, re.MULTILINE)
    for build in (1, 2):
        loads = {row[0]: int(row[build]) for row in rows}
        fitted = sum(load for name, load in loads.items() if "Pi " not in name)
        for model, supply in (("Pi 4", 3000), ("Pi 5", 5000)):
            assert loads[f"**Total with a {model}**"] == fitted + loads[f"{model}, working hard"] < supply
        assert sum(load for name, load in loads.items() if name.startswith("USB")) <= 1200
    results = (HARDWARE / "simulation" / "results.md").read_text()
    assert float(re.search(r"everything lit \| (\S+) mA", results)[1]) < loads["Six lamps"] + loads["LED die"]


def test_every_link_in_the_hardware_pages_leads_somewhere():
    for page in HARDWARE.rglob("*.md"):
        for link, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", page.read_text()):
            target = page.parent / link if link else page
            assert target.exists(), f"{page.name}: {link}"
            if heading:
                titles = re.findall(r"^#+ (.+)", target.read_text().lower(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
                assert heading in anchors, f"{page.name}: {link}#{heading}"


ONE_RESULT = 'echo "RESULT: Gap: $&gap ms under 0.1"'


def test_a_result_within_its_limit_is_kept():
    assert read_results(ONE_RESULT, "RESULT: Gap: 1E-02 ms under 0.1\n") == [
        Result("Gap", 0.01, "ms", "under", 0.1)
    ]


@pytest.mark.parametrize(
    ("output", "complaint"),
    [
        ("RESULT: Gap: 0.2 ms under 0.1", "not under 0.1"),
        ("RESULT: Gap: 0.05 ms over 0.1", "not over 0.1"),
        ("RESULT: Gap: nan ms under 0.1", "not under 0.1"),
        ("RESULT: Gap:  ms under 0.1", "every result"),
        ("meas tran late_fall failed!\nRESULT: Gap: 0.01 ms under 0.1", "late_fall"),
    ],
)
def test_a_bad_or_missing_result_stops_the_build(output, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_results(ONE_RESULT, output)
