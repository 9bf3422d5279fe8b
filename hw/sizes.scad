// Every size of the kit, in millimetres. Change the first three groups; the rest is worked out.

/* [Marbles] */
marble = 16;
capacity = 40;

/* [Camera] */
camera = "module3"; // [module2, module3, module3wide, other]
// For "other": the field of view across and along, in degrees, and the nearest sharp distance
other_lens = [60, 35, 100];

/* [Buttons] */
hero_hole = 28;
big_hole = 24;
gm_hole = 16;
// The longest button below the panel, with its wires
button_depth = 62;

/* [Hidden] */
$fa = 4;
$fs = 0.6;
wall = 2.4;
slack = 0.3;

// The tray: a quarter of a marble between neighbours, so that a full tray still lies in one loose layer.
pitch = 1.25 * marble;
columns = ceil(sqrt(capacity * 1.6));
rows = ceil(capacity / columns);
floor_size = [columns, rows] * pitch;
rim_height = 0.875 * marble;
flare = rim_height / 4;
tray_size = floor_size + 2 * (flare + wall) * [1, 1];

// The arm: the lowest lens that sees the whole rim with a margin, is in focus, and leaves room for a hand.
lens = camera == "module2" ? [62.2, 48.8, 100]
     : camera == "module3" ? [66, 41, 100]
     : camera == "module3wide" ? [102, 67, 50]
     : assert(camera == "other", str("unknown camera: ", camera)) other_lens;
view_margin = 10;
hand_room = 140;
function distance_to_see(length, angle) = (length / 2 + view_margin) / tan(angle / 2);
lens_height = wall + marble
    + ceil(max(distance_to_see(tray_size.x, lens[0]), distance_to_see(tray_size.y, lens[1]), lens[2], hand_room));

// A camera module's four holes, from its lens, which is level with the pair nearest the ribbon.
camera_holes = [for (x = [-10.5, 10.5], y = [0, -12.5]) [x, y]];
camera_thickness = 8;
arm_section = [32, 8];

// The console: heroes in a half circle round the big button, and the GM's four behind it.
hero_circle = 68;
hero_places = [for (i = [0:5]) hero_circle * [cos(180 + 36 * i), sin(180 + 36 * i)]];
gm_places = [for (x = [48, 16, -16, -48]) [x, 62]]; // back, minus, plus, OK, from the GM's left
console_radius = hero_circle + 26;
console_back = 98;
