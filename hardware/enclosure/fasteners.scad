// Every screw, nut, pillar and tie, with its head where it really lies.

BRASS = "#c9a23f";

// `seat` is the face under its head, and `length` is minus for one that points down the axis.
function screw(place, width, seat, length, axis = Z) = [
    piece("head", STEEL, rod(place, 2 * width, seat, seat - sign(length) * 0.7 * width, axis)),
    piece("shank", STEEL, rod(place, width, seat, seat + length, axis))
];
function countersunk(place, face, length, axis = Z) = [
    piece("head", STEEL, rod(place, 8, face, face + sign(length) * 2, axis)),
    piece("shank", STEEL, rod(place, 4, face, face + length, axis))
];
function lock_nut(place, face, way) = piece("nut", STEEL, rod(place, 9, face, face + way * 6));

// It goes into the far side of the base from its screw, which pulls it tighter.
function t_nut(place, face, way) = let (thread = [rod(place, 4, -ply - 1, max(1, 7 - ply))]) part("T-nut", "base", [
    piece("flange", STEEL, rod(place, 15, face, face - way), thread),
    piece("barrel", STEEL, rod(place, t_nut_hole, face, face + way * 7), thread)
]);
function captive_screw(name, layer, place, seat, length) = let (way = sign(length), pocket = seat + way * (ply - 3))
    part(name, layer, [
        each screw(place, 4, seat, length),
        // A lock nut stops short of the lid, so that its screw can come right out of the T-nut.
        small ? lock_nut(place, seat + way * (ply + 7), way) : piece("retaining washer", STEEL, rod(place, 8, pocket, pocket + way))
    ]);

function cable_tie(tie) = let (middle = (tie[0] + tie[1]) / 2, size = [tie[1].x - tie[0].x + 2.5, 2.5], over = tie[2])
    part("cable tie", "base", [
        piece("", WHITE, block(middle, size, -ply - 1, -ply)),
        piece("", WHITE, block(middle, size, over, over + 1)),
        for (end = [0, 1]) piece("", WHITE, rod(tie[end], 2.5, -ply, over))
    ]);

fasteners = [
    // One screw holds a foot and the base to a corner post, which gives the widest stance.
    for (place = corner_posts) each part("foot", "feet", [
        piece("", BLACK, rod(place, foot.x, -ply - foot.y, -ply)),
        each screw(place, 4, -ply - 10, 40)
    ]),
    for (place = rib_posts) each part("base screw", "feet", countersunk(place, -ply, 25)),
    for (place = pillars) each part("pillar", "base", [
        piece("", BRASS, rod(place, 5.5, 0, pillar)),
        each screw(place, 2.5, -ply, ply + 4),
        each screw(place, 2.5, pcb, -5)
    ]),
    for (place = clamp_bolts) each part("clamp bolt", "base", [each screw(place, 4, -ply, 30), lock_nut(place, 5 + ply, 1)]),
    for (place = bar_bolts) each part("bar bolt", "top", [
        each screw(place, 4, surface, -50),
        lock_nut(place, screen_back - tape - post, -1)
    ]),
    for (tie = ties) each cable_tie(tie),
    if (!small) each [
        for (side = [-1, 1], place = rib_screws)
            each part("rib screw", "frame", countersunk(place, side * (rib_x - ply / 2), side * 25, X)),
        for (place = hatch_screws) each concat(t_nut(place, 0, -1), captive_screw("hatch screw", "hatch", place, -2 * ply, 20))
    ],
    for (place = cell_screws)
        each concat(t_nut(place, -ply, 1), captive_screw("cell screw", "lid", place, cell_lid + ply, small ? -30 : -35)),
    if (full) for (place = speaker_screws) each part("speaker screw", "frame", screw(place, 3, -inner.y / 2 + 1, -8, Y))
];
