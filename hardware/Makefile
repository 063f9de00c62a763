# Rebuilds and checks everything. Each of the STEPS also runs alone, and ends by
# noting what it checked in a checked.sha256, so that the tests can tell a stale result without these tools.

PYTHON    ?= $(firstword $(wildcard ../.venv/bin/python) python3)
KICAD_CLI ?= kicad-cli
WIREVIZ   ?= $(firstword $(wildcard ../.venv/bin/wireviz) wireviz)
NGSPICE   ?= ngspice
export OPENSCAD ?= openscad
export POVRAY   ?= povray

STEPS := board wiring simulation enclosure artwork pictures
.PHONY: all test clean $(STEPS) $(STEPS:%=tools-for-%) tools-for-test
.NOTPARALLEL:

all: $(STEPS:%=tools-for-%) tools-for-test $(STEPS) test
	@echo "The hardware is rebuilt, and every check passed."

# A command that works only if the tool is there, the tool's name, and how to get it.
need = $(1) >/dev/null 2>&1 || { echo "Missing: $(2). $(3)" >&2; exit 1; }
need_pngquant = $(call need,pngquant --version,pngquant,Install the package pngquant.)
need_rsvg = $(call need,rsvg-convert --version,rsvg-convert,Install the package librsvg2-bin.)
need_python = $(call need,$(PYTHON) -c 'import pytest; import PIL; import moontable',the Python packages,Run make test in the top folder first.)
# Without -P, this folder's tools would hide the top folder's.
run = PYTHONPATH=..:../device $(PYTHON) -P -m hardware.tools.$(1)
shrink = pngquant --force --strip --nofs --output pictures/$(1).png 64 build/$(1).png

tools-for-board:
	@$(call need,$(KICAD_CLI) version | grep -E '^(9|[1-9][0-9])\.',kicad-cli 9 or later,Debian 13 has it as kicad; or set KICAD_CLI.)
	@$(need_rsvg)
	@$(need_pngquant)
tools-for-wiring:
	@$(call need,$(WIREVIZ) --version,WireViz,Run: .venv/bin/pip install wireviz)
	@$(call need,dot -V,Graphviz,Install the package graphviz.)
	@$(need_pngquant)
tools-for-simulation:
	@$(call need,$(NGSPICE) --version,ngspice,Install the package ngspice.)
tools-for-enclosure:
	@$(call need,$(OPENSCAD) --version,OpenSCAD,Install the package openscad.)
tools-for-artwork:
	@$(need_rsvg)
tools-for-pictures:
	@$(call need,$(POVRAY) --version,POV-Ray,Install the package povray.)
	@$(need_rsvg)
	@$(need_python)
tools-for-test:
	@$(need_python)

build:
	mkdir -p build

SCHEMATIC := board/interface.kicad_sch
PCB       := board/interface.kicad_pcb
STRICTLY  := --severity-all --exit-code-violations

board: tools-for-board | build
	$(KICAD_CLI) sch erc $(STRICTLY) -o build/erc.txt $(SCHEMATIC) >/dev/null || { cat build/erc.txt; exit 1; }
	$(KICAD_CLI) pcb drc $(STRICTLY) --schematic-parity -o build/drc.txt $(PCB) || { cat build/drc.txt; exit 1; }
	$(KICAD_CLI) sch export netlist --format kicadxml -o build/netlist.xml $(SCHEMATIC)
	sed -e '/<design>/,/<\/design>/d' -e '/<libparts>/,/<\/libraries>/d' build/netlist.xml > board/netlist.xml
	rm -rf build/gerbers
	$(KICAD_CLI) pcb export gerbers -l F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts -o build/gerbers/ $(PCB)
	$(KICAD_CLI) pcb export drill -o build/gerbers/ $(PCB)
	$(PYTHON) tools/zip_gerbers.py build/gerbers board/gerbers.zip
	$(KICAD_CLI) sch export svg --exclude-drawing-sheet --no-background-color -o build $(SCHEMATIC)
	rsvg-convert -b white -w 2200 -o build/schematic.png build/interface.svg
	$(call shrink,schematic)
	$(KICAD_CLI) pcb export svg --mode-single -l B.Cu,F.Cu,F.SilkS,Edge.Cuts --page-size-mode 2 \
		--exclude-drawing-sheet -o build/board.svg $(PCB)
	rsvg-convert -b '#001023' -w 1200 -o build/board.png build/board.svg
	$(call shrink,board)
	sha256sum $(SCHEMATIC) $(PCB) board/netlist.xml board/gerbers.zip > board/checked.sha256

HARNESSES := $(sort $(wildcard wiring/*.yml))

wiring: tools-for-wiring | build
	$(WIREVIZ) --format p --output-dir build $(HARNESSES)
	for name in $(HARNESSES:wiring/%.yml=%); do $(call shrink,$$name) || exit 1; done
	sha256sum $(HARNESSES) > wiring/checked.sha256

CIRCUITS := $(sort $(wildcard simulation/*.cir))

simulation: tools-for-simulation
	$(PYTHON) tools/simulate.py --ngspice '$(NGSPICE)' --output simulation/results.md $(CIRCUITS)
	sha256sum $(CIRCUITS) simulation/results.md > simulation/checked.sha256

MODELS := enclosure/*/model.json

enclosure: tools-for-enclosure | build
	$(call run,enclosure)
	$(call run,mistakes)
	sha256sum enclosure/*.scad enclosure/table.json enclosure/mistakes.md enclosure/*/* > enclosure/checked.sha256

artwork: tools-for-artwork
	$(call run,artwork)
	sha256sum $(MODELS) artwork/*.svg artwork/*.pdf > artwork/checked.sha256

# Ray tracing is slow. After a change to one build alone, name its pictures: VIEWS="small small-exploded".
pictures: tools-for-pictures
	$(call run,pictures) $(VIEWS)
	sha256sum $(MODELS) artwork/*.svg pictures/*.jpg > pictures/checked.sha256

test: tools-for-test
	$(PYTHON) -m pytest -q ../tests/hardware

clean:
	rm -rf build
