// The tray, with a socket for the camera arm. Print it as it stands.
include <sizes.scad>

socket_height = 30;

module rounded(size, radius) offset(radius) square(size - 2 * radius * [1, 1], center = true);

// The walls lean outward, so that they neither hide nor shade a marble.
module bowl(grown, bottom, top) hull() {
    translate([0, 0, bottom]) linear_extrude(0.01) offset(grown) rounded(floor_size, marble / 2);
    translate([0, 0, top]) linear_extrude(0.01) offset(grown + flare) rounded(floor_size, marble / 2);
}

module tray() difference() {
    union() {
        bowl(wall, 0, wall + rim_height);
        translate([0, (tray_size.y + arm_section.y) / 2 + slack]) {
            linear_extrude(socket_height) offset(wall + slack) square(arm_section, center = true);
            linear_extrude(rim_height) translate([0, -flare]) square(arm_section, center = true);
            // A heel, against tipping when the ribbon pulls.
            linear_extrude(wall) translate([0, 6]) rounded([2 * arm_section.x, 40], 10);
        }
    }
    bowl(0, wall, wall + rim_height + 0.01);
    translate([0, (tray_size.y + arm_section.y) / 2 + slack, wall])
        linear_extrude(socket_height) offset(delta = slack) square(arm_section, center = true);
}

tray();
