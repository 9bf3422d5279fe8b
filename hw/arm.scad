// The camera arm. It prints on its side, so that the layers run the whole way round the bend.
include <sizes.scad>

boss = 4; // clears the ribbon's connector on the back of the camera
bend = 30;
mast = tray_size.y / 2 + slack;
underside = lens_height + camera_thickness + boss;

module corner(grown) offset(bend + grown) translate([-200, -100]) square([200 + mast - bend, 100 + underside - bend]);

module profile() difference() {
    intersection() {
        corner(arm_section.y);
        translate([-20, wall]) square(1000);
    }
    corner(0);
}

// In place, with the middle of the tray at the origin.
module arm() difference() {
    union() {
        rotate([90, 0, 90]) linear_extrude(arm_section.x, center = true) profile();
        for (hole = camera_holes) translate([hole.x, hole.y, underside - boss]) cylinder(boss + 0.01, d1 = 4, d2 = 9);
    }
    for (hole = camera_holes) translate([hole.x, hole.y, lens_height]) cylinder(50, d = 2.3);
    // The ribbon comes up through here, and goes down the back.
    translate([-9.5, 20, lens_height]) cube([19, 4, 50]);
}

translate([0, 0, arm_section.x / 2]) rotate([0, 90, 0]) arm();
