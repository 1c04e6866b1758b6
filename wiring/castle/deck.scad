// The lid. All that stands above its top face is ornament, so one change of filament gilds it.

module deck() difference() {
    union() {
        linear_extrude(deck_thickness) difference() {
            yard(wall + fit);
            at(front_towers) circle(tower_radius + corbel + 2 * fit);
            at(back_towers) circle(eaves + 2 * fit);
        }
        translate([0, 0, 1]) linear_extrude(deck_thickness) ornament();
    }
    translate([0, 0, -1]) linear_extrude(10) {
        at(buttons) circle(d = button_hole + 2 * fit, $fn = 48);
        translate(switch_at) square(switch_hole + [fit, fit], center = true);
        translate(lamp_at) circle(d = led_hole, $fn = 16);
        at(deck_screws) circle(d = screw_hole, $fn = 12);
        translate([keep_at.x, keep_at.y]) {
            at(keep_screws) circle(d = screw_hole, $fn = 12);
            translate([0, 22]) square([30, 20], center = true); // for the Stone's wires
        }
    }
    // A rocker switch's clips need a thinner panel than the rest.
    translate([switch_at.x, switch_at.y, 1.8]) linear_extrude(10) square(switch_hole + [3.5, 3.5], center = true);
}

module ornament() {
    for (n = [0 : 3]) translate(buttons[n] + [0, 29]) emblem(n);
    translate(lamp_at) rounded(0.5) star(7.5, 8, 0.62);
}

module emblem(number) rounded(0.4) {
    if (number == 0) hat();
    if (number == 1) paw();
    if (number == 2) knight();
    if (number == 3) looking_glass();
}

module hat() {
    translate([0, -6.8]) scale([1, 0.22]) circle(11);
    polygon([[-6, -3.8], [-3.6, 3], [-1, 8], [3, 9.5], [8, 5], [3.4, 5.8], [3.8, 2], [6, -3.8]]);
}

module paw() for (side = [-1, 1]) scale([side, 1]) {
    hull() at([[0, -2], [3.2, -6]]) circle(3, $fn = 16);
    translate([0, -5.5]) circle(2.8, $fn = 16);
    for (toe = [[3, 5.4, -10], [7.6, 0.6, -30]]) at([toe]) rotate(toe.z) scale([1, 1.4]) circle(2.3, $fn = 16);
}

module knight() {
    translate([-7, -9]) square([15, 2.6]);
    difference() {
        polygon([[-5, -5.6], [-3.6, -2], [-0.6, 1.4], [-3, 1.2], [-6, -0.6], [-8.4, 1.6], [-3.6, 7], [-3, 10],
            [-0.6, 7.8], [3, 6.8], [5.8, 3.6], [6.8, -1], [6.4, -5.6]]);
        translate([-2.6, 4.8]) circle(0.8, $fn = 8);
    }
}

module looking_glass() {
    translate([-8, -9]) square([16, 2]);
    translate([0, -6.4]) difference() {
        arch([13, 5]);
        offset(delta = -1.6) arch([13, 5]);
    }
    star(3.8, 4, 0.42);
}
