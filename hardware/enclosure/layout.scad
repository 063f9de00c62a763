// Where everything goes. The origin is under the middle of the picture, on the inside of the base.
// Seat 1 is towards -y.

small = build == "small";
full = build == "full";

overhang = 10;  // of the top, which keeps spills off the walls' holes, and of the base
tape = 1;       // foam tape above and below the screen, once squeezed
vent_hole = 4;  // too small for a finger or a coin
screw_hole = 4.5;
t_nut_hole = 5.5;
pillar_hole = 3;
pillar = 10;
foot = [40, 20];   // across, high
button_body = 45;  // across its nut and its switch

// From the middle to the case's furthest edge, and to the line of buttons, along each axis.
case_edge = [for (i = [X, Y]) screen[i] / 2 + abs(screen_offset[i])];
reach = case_edge + plug_room + [button_width, button_width] / 2;
height = max(button_depth + 15, screen.z + 64);
surface = height + ply;
window = picture + [2, 2];
screen_back = height - tape - screen.z;

// A button stands beside the way to its pad, so that no arm has to cross it.
// On a long side it steps away from the neighbour, and at an end to the child's right.
aside = button_width / 2 + 25;
button_x = 0.2 * picture.x + aside;
buttons = [
    [button_x, -reach.y], [-button_x, -reach.y], [-reach.x, -aside],
    [-button_x, reach.y], [button_x, reach.y], [reach.x, aside]
];
seats = small ? [1, 3, 4, 6] : [1, 2, 3, 4, 5, 6];

// The big box also needs room for the two sockets between a rib and the corner.
rib_x = button_x + button_body / 2 + 4 + ply / 2;
least = [small ? 0 : rib_x + 2 * post + 86, 0];
inner = [for (i = [X, Y]) 2 * ceil(max(least[i], reach[i] + button_width / 2 + 8))];
outer = inner + 2 * (ply + overhang) * [1, 1];

die = inner / 2 - (post + 32) * [1, 1];
pips = moved(die, 17 * [[0, 0], [1, 1], [-1, -1], [-1, 1], [1, -1], [-1, 0], [1, 0]]);

// The big box's screen lies on two ribs. The small one's hangs on two bars, whose bolts suit any thickness.
rib_screws = [for (y = [-1, 1], z = [25, height - 20]) [y * (inner.y - post) / 2, z]];
bar_x = 0.26 * picture.x;
bar_bolts = small ? moved(screen_offset, corners([bar_x, screen.y / 2 + 6])) : [];

corner_posts = corners((inner - [post, post]) / 2);
rib_posts = small ? [] : corners([rib_x + (ply + post) / 2, (inner.y - post) / 2]);

// The Pi lies with its card towards the hatch and its header towards the board, so the ribbon needs no twist.
pi = small ? [0, 10] : [-29, 48];
pi_size = [85, 56];
header = pi + [10, -24.5];
board = small ? [10, -55] : [-19, -65];  // the interface board, or the USB encoder
board_size = full ? [100, 90] : [86, 36];
pillars = concat(moved(pi + [10, 0], corners([29, 24.5])), full ? moved(board, corners([46, 41])) : []);

opening = [70, 70];
hatch_gap = 8;  // from the Pi to the opening: the hatch must miss the heads of the Pi's screws
hatch = pi + [(pi_size.x + opening.x) / 2 + hatch_gap, 0];
hatch_size = opening + [10, 50];
hatch_screws = moved(hatch, corners([opening.x / 2 - 10, opening.y / 2 + 13]));

// The clock and its coin cell have a holder of their own, so opening the hatch or the base doesn't free them.
// The small box's is longer, for the wide holes in its rings.
cell = small ? [130, -12] : [50, 132];
cell_size = [small ? 92 : 80, 42];
cell_room = [44, 24];
clock_height = 14;
cell_rings = ceil((clock_height + 1) / ply);
cell_lid = cell_rings * ply;  // the height of its underside
cell_screws = [for (side = [-1, 1]) cell + [side * (cell_size.x + cell_room.x) / 4, 0]];

speaker = full ? [0, height / 2] : [0, 22];  // on the near wall
speaker_screws = moved(speaker, [[-30, 0], [30, 0]]);
usb_speaker = [0, -inner.y / 2 + 23];
usb_speaker_size = [86, 44];

// Each cable tie goes down through the base and up again: its two holes, and the height of what it holds.
ties = full ? [] : [
    [board + [-board_size.x / 2 - 3, 0], board + [board_size.x / 2 + 3, 0], 18],
    [usb_speaker - [usb_speaker_size.x / 2 + 3, 0], usb_speaker + [usb_speaker_size.x / 2 + 3, 0], 44]
];

// Leads run at one height: above the boards, and below the ribs' arches.
lead_z = 31;
arch = 36;

// The grown-ups' things are at the far corners, where nobody sits: the leads on the left, the rest on the right.
clamp = [-inner.x / 2 + post + 30, inner.y / 2 - 24];
clamp_size = [56, 24];
clamp_bolts = moved(clamp, [[-18, 0], [18, 0]]);
power_button = [inner.x / 2 - post - 22, lead_z];
usb_socket = power_button - [42, 0];
socket_depth = 45;

assert(small || picture.x >= 290, "The big box needs a picture at least 290 mm wide (13.3 inches).");
assert(small || rib_x + ply / 2 < screen.x / 2, "The ribs would miss the screen: these buttons are too wide for it.");
assert(
    min([for (i = [X, Y]) (screen[i] - window[i]) / 2 - abs(screen_offset[i])]) >= 3,
    "The screen's case must reach at least 4 mm beyond the picture on every side."
);
assert(button_width >= button_hole + 4, "A button must be at least 4 mm wider than its hole.");
assert(foot.y >= ply + 8, "The hatch would touch the floor: use thinner plywood or higher feet.");
assert(corner_radius <= 3.4 * overhang, "With so large a radius the walls' corners would stick out.");
