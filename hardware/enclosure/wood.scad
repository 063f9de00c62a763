// The plywood and the posts, with every hole.

BIRCH = "#e8cfa0";
PINE = "#d9a866";
OFFCUT = "#b9793f";  // plywood too, but darker in the pictures
NIGHT = "#1f2c6e";

function board_of(name, layer, shape, holes = [], colour = BIRCH) = part(name, layer, [piece("", colour, shape, holes)]);

function grid(place, columns, rows) =
    [for (x = [1:columns], y = [1:rows]) place + 10 * [x - (columns + 1) / 2, y - (rows + 1) / 2]];
function honeycomb(place, rings) = [
    for (a = [-rings:rings], b = [-rings:rings]) if (abs(a + b) <= rings) place + 6.5 * [a + b / 2, b * sin(60)]
];

top = board_of("top", "top", block([0, 0], outer, height, surface, corner_radius), [
    block([0, 0], window, height, surface, 2),
    each rods([for (seat = seats) buttons[seat - 1]], button_hole, height, surface),
    each rods(full ? pips : [], led_hole, height, surface),
    each rods(bar_bolts, screw_hole, height, surface)
], NIGHT);

base = board_of("base", "base", block([0, 0], outer, -ply, 0, corner_radius), [
    if (!small) block(hatch, opening, -ply, 0, 8),
    each rods(concat(small ? [] : hatch_screws, cell_screws), t_nut_hole, -ply, 0),
    each rods(concat(corner_posts, rib_posts, clamp_bolts), screw_hole, -ply, 0),
    each rods(rib_posts, 8, -ply, 2 - ply),
    each rods(pillars, pillar_hole, -ply, 0),
    each rods([for (tie = ties, end = [0, 1]) tie[end]], vent_hole, -ply, 0),
    each rods(grid(pi + [5, 0], 5, 3), vent_hole, -ply, 0)
]);

function long_wall(side) = prism(Y, [0, height / 2], [inner.x + 2 * ply, height], side * inner.y / 2, side * (inner.y / 2 + ply));
grille = full ? honeycomb(speaker, 3) : [for (x = [-21, 21]) each honeycomb(speaker + [x, 0], 2)];

walls = let (near = -inner.y / 2, far = inner.y / 2) [
    each board_of("near wall", "frame", long_wall(-1), [
        each rods(grille, vent_hole, near, near - ply, Y),
        each rods(full ? speaker_screws : [], 3, near, near - 7, Y)
    ]),
    each board_of("far wall", "frame", long_wall(1), [
        // The leads lie in a notch that the base closes, so no plug has to pass through a hole.
        prism(Y, [clamp.x, 0], [16, 12], far, far + ply, 3),
        rod(power_button, power_hole, far, far + ply, Y),
        rod(usb_socket, usb_hole, far, far + ply, Y),
        each rods(grid([0, height - 17], 8, 2), vent_hole, far, far + ply, Y)
    ]),
    for (side = [-1, 1]) each board_of(
        side < 0 ? "left wall" : "right wall", "frame",
        prism(X, [0, height / 2], [inner.y, height], side * inner.x / 2, side * (inner.x / 2 + ply))
    )
];

posts = [
    for (place = concat(corner_posts, rib_posts)) each board_of("post", "frame", block(place, [post, post], 0, height), [
        rod(place, 4, 0, 30),
        if (abs(place.x) < inner.x / 2 - post) each rods(rib_screws, 4, place.x - post / 2, place.x + post / 2, X)
    ], PINE)
];

// A rib cradles the screen and is screwed to two posts, so a leaning child's weight never hangs on glue.
ribs = [
    for (side = [-1, 1]) let (from = side * (rib_x - ply / 2), to = side * (rib_x + ply / 2), span = inner.y / 2 - 55)
        each board_of("rib", "frame", prism(X, [0, height / 2], [inner.y, height], from, to), [
            prism(X, [screen_offset.y, height], [screen.y + 1, 2 * (screen.z + 2 * tape)], from, to),
            for (y = [-1, 1]) prism(X, [y * (10 + span / 2), 0], [span, 2 * arch], from, to, 6),
            each rods(rib_screws, screw_hole, from, to, X),
            each rods(rib_screws, 8, from, from + side * 2, X)
        ])
];

bars = let (to = screen_back - tape, from = to - post) [
    for (x = [-bar_x, bar_x]) each board_of(
        "bar", "screen", block(screen_offset + [x, 0], [post, screen.y + 32], from, to),
        rods(bar_bolts, screw_hole, from, to), PINE
    )
];

// Offcuts, glued under the top at each end of the screen, so that it goes back where it was centred.
stops = [
    for (side = [-1, 1]) each board_of(
        "stop", "top", block(screen_offset + [side * (screen.x / 2 + 5), -screen.y / 2 + 20], [10, 30], height - ply, height)
    )
];

// The pockets in a cover's inner face take its screws' retaining washers, so that it closes flat.
// The small box's wood is too thin for pockets: its screws have lock nuts instead, which sink into the rings.
function cover(name, layer, place, size, screws, inside, outside) =
    board_of(name, layer, block(place, size, inside, outside, 8), [
        each rods(screws, screw_hole, inside, outside),
        each rods(small ? [] : screws, 10, inside, inside + 3 * sign(outside - inside))
    ], OFFCUT);

cell_holder = [
    for (z = ply * [each [0:cell_rings - 1]]) each board_of("cell holder", "base", block(cell, cell_size, z, z + ply, 8), [
        block(cell, cell_room, z, z + ply, 4),
        block(cell - [0, cell_size.y / 2], [2, cell_size.y], z, z + ply),  // for the wires, and too thin for a cell
        each rods(cell_screws, small ? 10 : screw_hole, z, z + ply)
    ]),
    each cover("cell lid", "lid", cell, cell_size, cell_screws, cell_lid, cell_lid + ply)
];

wood = concat(
    top, base, walls, posts, stops,
    board_of("clamp", "base", block(clamp, clamp_size, 5, 5 + ply, 4), rods(clamp_bolts, screw_hole, 5, 5 + ply), OFFCUT),
    small ? bars : ribs,
    cell_holder,
    small ? [] : cover("hatch", "hatch", hatch, hatch_size, hatch_screws, -ply, -2 * ply)
);

// Each cutting file: its name, how many to cut, and the part that it is drawn from.
panels = [
    ["top", 1, "top"], ["base", 1, "base"], ["near-wall", 1, "near wall"], ["far-wall", 1, "far wall"],
    ["end-wall", 2, "left wall"], ["clamp", 1, "clamp"],
    if (!small) each [["rib", 2, "rib"], ["hatch", 1, "hatch"]],
    ["cell-ring", cell_rings, "cell holder"], ["cell-lid", 1, "cell lid"]
];
