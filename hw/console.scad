// The button console. The shell prints face down; the Pi stands on the base, under the GM's buttons.
include <sizes.scad>

part = "shell"; // [shell, base]

/* [Hidden] */
top = 3;
console_height = button_depth + top;
screws = [[console_radius - 6, console_back - 8], [console_radius - 6, 20], [6 - console_radius, 20], [0, 6 - console_radius]];
// The Pi has its power and HDMI sockets at the back, and its USB sockets on the left.
pi_corner = [-console_radius + wall + 3, console_back - wall - 58];
pi_holes = [for (x = [23.5, 81.5], y = [3.5, 52.5]) pi_corner + [x, y]];

module outline() hull() {
    circle(console_radius);
    for (side = [-1, 1]) translate([side * (console_radius - 8), console_back - 8]) circle(8);
}

module stroke(points) for (i = [1:len(points) - 1]) hull() for (p = [points[i - 1], points[i]]) translate(p) circle(0.9);

// Back, minus, plus and OK, facing the GM; and each hero's number as the face of a die.
module marks() {
    bar = [[-5, 0], [5, 0]];
    gm = [[bar, [[-1, 4], [-5, 0], [-1, -4]]], [bar], [bar, [[0, -5], [0, 5]]], [[[-5, 0], [-1.5, -4], [5, 4]]]];
    for (i = [0:3]) translate(gm_places[i] + [0, 20]) rotate(180) for (line = gm[i]) stroke(line);
    pairs = [[1, 1], [1, -1], [1, 0]];
    for (n = [1:6]) translate(hero_places[n - 1] * 0.6) rotate(36 * n + 54) {
        if (n % 2 == 1) circle(1.3);
        for (i = [0:2], side = [-1, 1]) if (i < floor(n / 2)) translate(3.4 * side * pairs[i]) circle(1.3);
    }
}

module shell() difference() {
    union() {
        difference() {
            hull() {
                linear_extrude(console_height - 2) outline();
                linear_extrude(console_height) offset(-2) outline();
            }
            translate([0, 0, -1]) linear_extrude(button_depth + 1) offset(-wall) outline();
        }
        for (screw = screws) translate(screw) cylinder(button_depth + 0.01, d = 10);
    }
    translate([0, 0, button_depth - 1]) linear_extrude(top + 2) {
        circle(d = big_hole + slack);
        for (place = hero_places) translate(place) circle(d = hero_hole + slack);
        for (place = gm_places) translate(place) circle(d = gm_hole + slack);
    }
    translate([0, 0, console_height - 0.6]) linear_extrude(1) marks();
    for (screw = screws) translate([screw.x, screw.y, -1]) cylinder(14, d = 2.6);
    // Open to the base: power and HDMI at the back, USB on the left. The vents on the right also pass the ribbon.
    translate([pi_corner.x + 22, console_back - wall - 1, -1]) cube([62, 10, 19]);
    translate([-console_radius - 1, pi_corner.y, -1]) cube([wall + 6, 55, 25]);
    for (y = [34:8:78]) translate([console_radius - wall - 1, y, 14]) cube([wall + 2, 3, 36]);
}

module base() difference() {
    union() {
        linear_extrude(top) outline();
        for (hole = pi_holes) translate(hole) cylinder(top + 5, d = 6);
    }
    for (hole = pi_holes) translate([hole.x, hole.y, 1]) cylinder(10, d = 2.2);
    for (screw = screws) translate([screw.x, screw.y, -0.01]) {
        cylinder(top + 1, d = 3.3);
        cylinder(1.8, d1 = 6.4, d2 = 3.3);
    }
    for (x = [32:8:72]) translate([pi_corner.x + x, pi_corner.y + 12, -1]) cube([3, 32, top + 2]);
}

if (part == "base") base();
else translate([0, 0, console_height]) rotate([0, 180, 0]) shell();
