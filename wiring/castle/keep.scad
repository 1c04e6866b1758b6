// The keep and its Mirror. From the front: the frame, a two-way glass, and the Stone in a black niche.
// Room light crosses the glass twice to show the Stone and the LED's light only once, so unlit it is hidden.

module keep_plan(outset) offset(delta = outset) translate([-keep_size.x / 2, 0]) square([keep_size.x, keep_size.y]);

module keep() difference() {
    top = keep_size.z;
    union() {
        difference() {
            union() {
                linear_extrude(top - 1) keep_plan(0);
                hull() {
                    translate([0, 0, top - 7]) linear_extrude(1) keep_plan(0);
                    translate([0, 0, top - 4]) linear_extrude(4) keep_plan(corbel);
                }
            }
            translate([wall - keep_size.x / 2, keep_front, -1])
                cube([keep_size.x - 2 * wall, keep_size.y - keep_front - wall, top + 2]);
        }
        for (turn = [0, 90, 180, 270]) translate([0, keep_size.y / 2, top]) rotate(turn) {
            size = turn % 180 ? [keep_size.y, keep_size.x] : keep_size;
            translate([0, -size.y / 2 - corbel]) merlons(size.x + 2 * corbel - 8, turn % 180 ? 4 : 6, wall);
        }
        for (side = [-1, 1]) translate([side * keep_size.x / 2, keep_size.y / 2]) rotate(side * 90)
            masonry(side > 0 ? -4 : -19, side > 0 ? 19 : 4, top - 8);
        translate([0, keep_size.y]) rotate(180) masonry(-28, 28, top - 8);
        for (turret = turrets) at([turret]) {
            tower(turret_radius, turret.z, [for (z = [29, 77]) [sign(turret.x) * 22.5, z]]);
            translate([0, 0, turret.z]) peg();
        }
        at(keep_screws) cylinder(h = 12, r = 4, $fn = 16);
    }
    at(keep_screws) rotate_extrude($fn = 12) polygon([[0, -1], [pilot / 2, -1], [pilot / 2, 8], [0, 10]]);
    translate([0, niche_depth, mirror_z]) rotate(facing_us) niche_block(fit);
    stood(-1, keep_front + 1) translate([0, mirror_z]) at(frame_screws) teardrop(pilot);
}

// The niche's mouth flares, so that it cannot fall into the keep. The frame holds it from the front.
module niche_block(gap) {
    linear_extrude(niche_depth - 1) offset(delta = niche_wall + gap) arch(mirror_size);
    hull() {
        translate([0, 0, niche_depth - 2]) linear_extrude(1) offset(delta = niche_wall + gap) arch(mirror_size);
        translate([0, 0, niche_depth - 0.4]) linear_extrude(0.4 + gap)
            offset(delta = niche_wall + gap + 1.4) arch(mirror_size);
    }
}

module niche() difference() {
    niche_block(0);
    translate([0, 0, niche_wall]) linear_extrude(niche_depth) arch(mirror_size);
    translate([0, stone_z, -1]) cylinder(h = 5, d = led_hole, $fn = 16);
}

module stone() difference() {
    outline = [[-7, 10], [7, 10], [13, 3], [0, -14], [-13, 3]];
    hull() {
        linear_extrude(2) polygon(outline);
        translate([0, 1.5]) linear_extrude(12) polygon([[-3, 3.5], [3, 3.5], [5, 1], [0, -5], [-5, 1]]);
    }
    translate([0, 0, -1]) cylinder(h = 7.5, d = led_hole, $fn = 16);
    translate([0, 0, 6.5 - hair]) cylinder(h = 2.8, d1 = led_hole, d2 = 0, $fn = 16);
}

module glass_outline() offset(delta = 2) arch(mirror_size);

// It prints on its back, so the rebate for the glass is roofed with a slope.
module frame() difference() {
    thickness = glass + 3.4;
    union() {
        hull() {
            linear_extrude(thickness - 1) offset(6, $fn = 16) arch(mirror_size);
            linear_extrude(thickness) offset(5, $fn = 16) arch(mirror_size);
        }
        linear_extrude(thickness - 1.2) {
            translate([-24, -11]) rounded(1.5) square([48, 8]);
            translate(frame_screws[1]) rounded(0.8) star(8.5, 5, 0.55);
        }
        for (side = [-1, 1], bead = [[19, 2], [19, 11], [19, 20], [17.8, 30], [14.6, 39], [9.4, 46.4]])
            translate([side * bead.x, bead.y, thickness - 0.5]) cylinder(h = 1.5, r1 = 1.9, r2 = 0.8, $fn = 8);
    }
    translate([0, 0, -1]) {
        linear_extrude(10) arch(mirror_size);
        linear_extrude(10) at(frame_screws) circle(d = screw_hole, $fn = 12);
        hull() {
            linear_extrude(1 + glass + 0.1) offset(delta = fit) glass_outline();
            linear_extrude(1 + glass + 2.5) arch(mirror_size);
        }
    }
}
