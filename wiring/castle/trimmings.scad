// Roofs, banners and the gate, printed apart so that each can have its own colour.

// Half the outline of a roof: courses of slates that sweep out at the eaves, up to a ball that cannot prick.
function slates(radius, height, courses) = let (ball = 4, neck = 3) [
    [0, 0], [radius - 0.6, 0], [radius, 0.8],
    for (n = [0 : courses - 1], end = [0, 1]) let (up = (n + end) / courses)
        [neck + (radius - neck - 0.7) * pow(1 - up, 1.25) + (end ? 0 : 0.7),
            1.6 + (height - 1.6) * up + (end ? 0 : 0.8)],
    for (a = [-30 : 20 : 70]) [ball * cos(a), height + 2.8 + ball * sin(a)],
    [0, height + 2.8 + ball],
];

module spire(radius, height) difference() {
    rotate_extrude() polygon(slates(radius, height, round(height / 6)));
    peg(2 * fit);
}

// Eight-sided, on a slab that lies inside the keep's battlements.
module roof() {
    slab = [keep_size.x, keep_size.y] - [2, 2] * fit;
    linear_extrude(2) difference() {
        square(slab, center = true);
        at(turrets) translate([0, -keep_size.y / 2]) circle(turret_radius + corbel + 2 * fit);
    }
    translate([0, 0, 1]) rotate(22.5) rotate_extrude($fn = 8) polygon(slates(21, 60, 10));
}

// Like the deck, it can be gilded with one change of filament.
module banner() {
    linear_extrude(1.6) rounded(0.8) polygon([[-8, 0], [8, 0], [8, -34], [0, -28], [-8, -34]]);
    linear_extrude(2.6) {
        translate([0, -14]) rounded(0.4) star(6.5);
        rounded(1) square([20, 3], center = true);
    }
}

module gate() difference() {
    union() {
        linear_extrude(3) difference() {
            translate([0, -gate_z + 0.5]) rounded(1) arch(gate_size + [12, gate_z - 6]);
            arch(gate_size);
        }
        linear_extrude(1.8) intersection() {
            offset(delta = 1) arch(gate_size);
            union() {
                for (x = [-11.2 : 5.6 : 11.3]) translate([x - 0.9, -2]) square([1.8, 50]);
                for (y = [4 : 5.6 : 36]) translate([-20, y]) square([40, 1.8]);
            }
        }
    }
    translate([0, 0, -1]) linear_extrude(10) at(gate_screws) circle(d = screw_hole, $fn = 12);
}
