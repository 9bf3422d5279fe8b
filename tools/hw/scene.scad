// The kit as it stands on the table, for the pictures.
include <../../hw/sizes.scad>
use <../../hw/tray.scad>
use <../../hw/arm.scad>
use <../../hw/console.scad>

view = "table"; // [table, sight, parts]

plastic = "#6a5fc0";
hero_colours = ["#ff6b57", "#4db2ff", "#62d66e", "#ffd23f", "#b88cff", "#f4efe6"];

module marble_at(place, is_white)
    color(is_white ? "#ffffff" : "#26262e") translate([place.x, place.y, wall + 1 + marble / 2]) sphere(d = marble);

module stand() {
    color(plastic) render() tray();
    color("#2f9e63") translate([0, 0, wall]) linear_extrude(1) rounded(floor_size, marble / 2);
    color("#e8b04a") render() arm();
    color("#1d7a46") translate([-12.5, -14.5, lens_height + camera_thickness - 1]) cube([25, 24, 1]);
    color("#26262e") translate([0, 0, lens_height]) cylinder(camera_thickness - 1, d = 10);
}

module button(diameter, colour) {
    color("#26262e") cylinder(4, d = diameter);
    color(colour) translate([0, 0, 4]) scale([1, 1, 0.35]) sphere(d = 0.82 * diameter);
}

module console() translate([0, 0, 3]) {
    color(plastic) render() shell();
    color("#40397a") translate([0, 0, -3]) render() base();
    translate([0, 0, button_depth + 3]) {
        color("#ffffff") translate([0, 0, -0.5]) linear_extrude(0.6) marks();
        button(60, "#ffa245");
        for (i = [0:5]) translate(hero_places[i]) button(33, hero_colours[i]);
        for (place = gm_places) translate(place) button(19, "#b4bfd0");
    }
}

if (view == "table") {
    translate([115, 10]) {
        stand();
        for (place = [[-58, 22], [-40, -12], [-22, 26], [-60, -28], [-14, -24]]) marble_at(place, false);
        for (place = [[14, 8], [36, -22], [44, 24], [62, -4]]) marble_at(place, true);
    }
    translate([-105, 0]) console();
} else if (view == "sight") {
    stand();
    for (i = [0:capacity - 1])
        marble_at(([i % columns, floor(i / columns)] + [0.5, 0.5]) * pitch - floor_size / 2, i * 7 % 5 < 3);
    reach = lens_height - wall - marble;
    corners = [for (side = [[1, 1], [1, -1], [-1, -1], [-1, 1]])
        [side.x * reach * tan(lens[0] / 2), side.y * reach * tan(lens[1] / 2), wall + marble]];
    for (i = [0:3], end = [corners[(i + 1) % 4], [0, 0, lens_height]])
        color("#ff6b57") hull() for (point = [corners[i], end]) translate(point) sphere(0.7);
} else {
    color(plastic) translate([-110, -125]) render() tray();
    color("#e8b04a") translate([10, -150, arm_section.x / 2]) rotate([0, 90, 0]) render() arm();
    color(plastic) translate([-110, 110, button_depth + 3]) rotate([0, 180, 0]) render() shell();
    color("#8b82d6") translate([110, 110]) render() base();
}
