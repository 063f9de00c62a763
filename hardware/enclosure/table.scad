// The Moontable box. Measure your own parts, set them here or in the Customizer, and run `make enclosure`.
// Sizes are millimetres.

/* [What to draw] */
part = "table"; // [table, inside, panels, top, base, near-wall, far-wall, end-wall, rib, hatch, clamp, die-face]
// Without it there are no holes for the LED die and the off button.
full_build = true;

/* [Screen] */
// The lit area.
picture = [344.2, 193.6];
// The whole case: width, depth, thickness.
screen = [368, 225, 15];
// From the middle of the picture to the middle of the case. Towards seats 1 and 2 is minus.
screen_offset = [0, 0];
// Between the case and the buttons, for right-angled plugs.
plug_room = 20;

/* [Buttons] */
button_hole = 25;
// The widest part, above or below the top.
button_width = 61;
// How far it hangs below the top, with its connectors on.
button_depth = 65;
off_button_hole = 16;
led_hole = 10;

/* [Wood] */
ply = 9;
// The side of the square softwood posts.
post = 21;
corner_radius = 30;

/* [Hidden] */
// Each seat: where it meets the picture (shares of its width and height, from the top left), and its angle.
seats = [[0.7, 1, 0], [0.3, 1, 0], [0, 0.5, 90], [0.3, 0, 180], [0.7, 0, 180], [1, 0.5, 270]];
seat_colours = [[214, 24, 36], [56, 140, 250], [255, 236, 80], [16, 170, 100], [255, 160, 205], [255, 132, 10]];

include <layout.scad>
include <panels.scad>
include <assembly.scad>

// The pictures' cameras follow the size of the box.
$vpt = part == "panels" ? [outer.x / 2 + 25, -height - 50, 0] : [0, -10, 15];
$vpr = part == "table" ? [52, 0, 20] : part == "inside" ? [18, 0, 0] : [0, 0, 0];
$vpd = outer.x * (part == "panels" ? 3.6 : 2.35);

if (part == "table") table();
else if (part == "inside") inside();
else if (part == "panels") all_panels();
else if (part == "clashes") clashes();
else if (part == "cut-list") cut_list();
else panel(part);
