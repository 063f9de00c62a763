// Plain stand-ins for what is bought, each with its plugs in.

BLACK = "#26262c";
WHITE = "#f4f1e8";
STEEL = "#b8bec9";
GREEN = "#1f7a48";

screen_plugs = [for (y = [20, 36, 52]) screen_offset + [-screen.x / 2 - (plug_room.x - 5) / 2, y]];

touchscreen = part("screen", "screen", [
    piece("", BLACK, block(screen_offset, [screen.x, screen.y], screen_back, height - tape)),
    for (place = screen_plugs) piece("plug", BLACK, block(place, [plug_room.x - 5, 14], screen_back + 2, screen_back + 11, 2)),
    // Its own buttons can be worked whenever the base is off.
    piece("room for a finger", "", block(screen_offset + [screen.x / 2 + 10, 10], [20, 60], screen_back - 12, height - tape))
]);

seat_buttons = [
    for (seat = seats) let (place = buttons[seat - 1]) each part(str("seat ", seat), "buttons", [
        piece("cap", WHITE, rod(place, button_width - 9, surface + 8, surface + 14)),
        piece("rim", BLACK, rod(place, button_width, surface, surface + 8)),
        piece("thread", BLACK, rod(place, button_hole - 1, height - 25, surface)),
        piece("nut", BLACK, rod(place, button_body - 10, height - 6, height)),
        piece("switch", "#4d5272", rod(place, button_body, height - button_depth, height - 25))
    ])
];

die_leds = part("die", "top", [
    for (pip = pips) each [
        piece("LED", "#ffb627", rod(pip, led_hole, height, surface + 2)),
        piece("legs", BLACK, rod(pip, led_hole + 1, height - 25, height))
    ]
]);

function wall_fitting(name, place, hole, face) = let (inside = inner.y / 2, outside = inside + ply) part(name, "frame", [
    piece("rim", STEEL, rod(place, hole + 3, outside, outside + 2, Y)),
    piece("body", BLACK, rod(place, hole, inside - socket_depth, outside, Y)),
    piece("nut", STEEL, rod(place, hole + 6, inside - 4, inside, Y)),
    piece("face", BLACK, prism(Y, place, face, outside + 2, outside + 2.2, face.x == face.y ? face.x / 2 : 0))
]);

pcb = pillar + 1.6;  // the height of a board's upper face
usb_plugs = [for (y = [-15, 3], z = [16, 24]) [pi.x - pi_size.x / 2 - 20, pi.y + y, z]];
hdmi_plug = pi + [16.5, pi_size.y / 2 + 17];
power_plug = pi + [31.3, pi_size.y / 2 + 17];

raspberry_pi = part("Pi", "base", [
    piece("", GREEN, block(pi, pi_size, pillar, pcb, 3), rods(pillars, pillar_hole, pillar, pcb)),
    piece("sockets", STEEL, block(pi - [34, 0], [21, 52], pcb, 28)),
    piece("heat sink", STEEL, block(pi + [12, 3], [24, 24], pcb, 22)),
    piece("header's plugs", BLACK, block(header, [51, 5], pcb, 27)),
    for (plug = usb_plugs) piece("USB plug", BLACK, block([plug.x - 2, plug.y], [40, 16], plug.z - 3.8, plug.z + 3.8, 2)),
    for (plug = [hdmi_plug, power_plug]) piece("plug", BLACK, block(plug, [12, 34], pcb - 2, pcb + 6, 2)),
    piece("room to pull the card", "", block(pi + [pi_size.x / 2 + 15, 0], [30, 30], 2, 20))
]);

// The board lies turned half round from its layout picture. These are the middles of its connectors.
seat_sockets = [for (n = [0:5]) board + (full ? [38 - 15.24 * n, -31] : [30 - 12 * n, -10])];
die_socket = board + [-45, 5];
power_socket = board + [-43, 30];
clock_pins = board + [8, 20];
amplifier = board + [35, 6];
ribbon_socket = board + [0, 37.5];

interface_board = part("board", "base", [
    piece("", "#2a62b0", block(board, board_size, pillar, pcb, 3), rods(pillars, pillar_hole, pillar, pcb)),
    for (place = seat_sockets) piece("plug", WHITE, block(place, [12.5, 6], pcb, 24)),
    piece("plug", WHITE, block(die_socket, [6, 22], pcb, 24)),
    piece("plug", WHITE, block(power_socket, [7.5, 6], pcb, 24)),
    piece("plug", BLACK, block(clock_pins, [13, 3], pcb, 28)),
    piece("plug", BLACK, block(ribbon_socket, [58, 9], pcb, 27)),
    piece("ribbon", STEEL, block((header + ribbon_socket) / 2, [51, header.y - ribbon_socket.y], 27, 28)),
    piece("amplifier", "#7a3fa8", block(amplifier, [19, 19], pcb, 28)),
    piece("chip", BLACK, block(board + [9, 2], [23, 9], pcb, 19)),
    piece("chip", BLACK, block(board + [-15, 7], [9, 23], pcb, 19))
]);

encoder = part("encoder", "base", [
    piece("", GREEN, block(board, board_size, 0, 6)),
    for (seat = seats) piece("plug", WHITE, block(seat_sockets[seat - 1], [7.5, 6], 6, 18)),
    piece("plug", WHITE, block(board + [-30, 10], [12.5, 6], 6, 18))
]);

joint = [pi.x + 80, board.y];
lever_connectors = part("lever connectors", "base", [piece("", "#f9a63a", block(joint, [20, 30], 0, 18, 2))]);

loudspeaker = let (wall = -inner.y / 2) full
    ? part("speaker", "frame", [
        piece("", BLACK, rod(speaker, 52, wall, wall + 32, Y)),
        piece("lugs", STEEL, prism(Y, speaker, [66, 12], wall, wall + 1, 6), rods(speaker_screws, 3, wall, wall + 1, Y))
    ])
    : part("speaker", "base", [piece("", BLACK, block(usb_speaker, usb_speaker_size, 0, 44, 6))]);

fittings = concat(
    touchscreen, seat_buttons, raspberry_pi, loudspeaker,
    wall_fitting("power button", power_button, power_hole, [12, 12]),
    wall_fitting("USB socket", usb_socket, usb_hole, [13, 6]),
    full ? concat(interface_board, die_leds) : concat(encoder, lever_connectors),
    part("clock", "base", [piece("", "#2a62b0", block(cell, [32, 15], 0, clock_height))])
);
