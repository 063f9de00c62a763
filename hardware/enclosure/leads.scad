// Every lead: its name in ../wiring, the parts at its ends, its length as bought, and the way that it runs.
// It runs square, which is longer than a real lead needs.

// From each place to the next: along x, and then along y.
function squared(places) = [
    for (i = [0:len(places) - 1]) each [
        if (i > 0) [places[i].x, places[i - 1].y, lead_z],
        [places[i].x, places[i].y, lead_z]
    ]
];
function at(place, z) = [place.x, place.y, z];
function lead(name, ends, length, colour, from, via, to, width = 4, before = []) =
    [name, ends, length, width, colour, [each before, from, each squared([from, each via, to]), to]];

module draw_lead(lead) let (route = lead[5]) color(lead[4]) for (i = [1:len(route) - 1])
    hull() for (point = [route[i - 1], route[i]]) translate(point) sphere(d = lead[3], $fn = 8);

// Two clear ways: along the far side, behind the buttons, and across, over the Pi's USB plugs.
far_lane = small ? inner.y / 2 - socket_depth - 7 : 100;
cross_lane = pi.x - 52;

function plug_end(n) = usb_plugs[n] - [18, 0, 0];
function screen_plug(n) = at(screen_plugs[n], screen_back + 4);
function behind(place) = [place.x, inner.y / 2 - socket_depth + 2, place.y];

// Of a supply's 1.5 m, this much may be inside. It lies under the clamp, and then rises.
function supply(name, part, side, to) = let (x = clamp.x + 3 * side) lead(
    name, ["clamp", part], 700, BLACK, [x, clamp.y - 20, 2.5], [[x, screen_plugs[2].y]], to,
    before = [[x, outer.y / 2 + 60, 2.5]]
);

hub = full ? "board" : "encoder";

leads = [
    for (seat = seats) lead(
        str("LEAD", seat), [hub, str("seat ", seat)], lead_length, "#e5493f",
        at(seat_sockets[seat - 1], 17), [], at(buttons[seat - 1], lead_z)
    ),
    lead("HDMI", ["Pi", "screen"], lead_length, "#3f8fdc",
        at(hdmi_plug + [0, 15], pcb + 2), [[cross_lane + 10, screen_plugs[0].y]], screen_plug(0), 5),
    lead("TOUCH_USB", ["Pi", "screen"], lead_length, "#3f8fdc", plug_end(3), [[plug_end(3).x, screen_plugs[1].y]], screen_plug(1)),
    lead("STICK_USB", ["Pi", "USB socket"], lead_length, "#3f8fdc", plug_end(2), [[cross_lane, far_lane]], behind(usb_socket)),
    supply("PI_POWER", "Pi", 1, at(power_plug + [0, 15], pcb + 2)),
    supply("SCREEN_POWER", "screen", -1, screen_plug(2)),
    lead("POWER_LEAD", [full ? "board" : "lever connectors", "power button"], lead_length, "#f9a63a",
        full ? at(power_socket, 20) : at(joint, 15), [[full ? power_socket.x : joint.x, far_lane]], behind(power_button), 3),
    if (full) each [
        lead("RIBBON", ["Pi", "board"], 150, STEEL, at(header, 26), [], at(ribbon_socket, 26), 1),
        lead("DIE_LEAD", ["board", "die"], lead_length, "#ffd15c", at(die_socket, 20), [[die.x - 30, far_lane]], at(die, height - 20), 5),
        lead("SPEAKER_LEAD", ["board", "speaker"], lead_length, "#9468d0", at(amplifier, 26), [], [10, -inner.y / 2 + 30, lead_z], 3)
    ] else each [
        lead("JUMPERS", ["Pi", "lever connectors"], 400, "#f9a63a", at(header, 26), [], at(joint, 15), 3),
        lead("ENCODER_USB", ["Pi", "encoder"], lead_length, "#3f8fdc", plug_end(0), [[cross_lane, board.y + 10]], at(board + [-30, 10], 16)),
        lead("SPEAKER_USB", ["Pi", "speaker"], lead_length, "#9468d0",
            plug_end(1), [[cross_lane, board.y - 12], [-20, board.y - 12]], at(usb_speaker - [20, 0], lead_z))
    ],
    let (pins = full ? clock_pins : header + [20, 0], slot = [cell.x, cell.y - cell_size.y / 2 - 8]) lead(
        "CLOCK_LEAD", ["clock", full ? "board" : "Pi"], 400, GREEN, at(slot, 7), [[slot.x, pins.y]], at(pins, 26), 1.5,
        before = [at(cell, 7)]
    )
];
