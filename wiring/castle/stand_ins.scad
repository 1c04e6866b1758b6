// Plain shapes for what goes in the castle, each in its place, with the room that its wires need.

module slab(from, size) translate(from) cube(size);

module stand_in(name) {
    if (name == "pi") {
        translate(pi_at) linear_extrude(1.6) rounded(3) square([30, 65]);
        slab(pi_at + [0, 7, 1], [30, 51, 4]); // its chips and sockets
        slab(pi_at + [23, 7, -2], [7, 51, 32]); // the header, with jumpers on it and their wires bent over
        slab([card_x - 5.5, pi_at.y + 52, pi_at.z + 1], [11, 45, 2]); // the card, all the way out
        for (y = [usb_y, power_y]) slab([pi_at.x - 35, y - 5.75, socket_z - 4], [35.5, 11.5, 8]);
        slab([-width / 2 - 10, power_y - 5.75, wall + 1], [width / 2 + 10, 11.5, 8]); // the power plug's way in
    }
    if (name == "buttons") at(buttons) {
        translate([0, 0, lawn_z]) rotate_extrude($fn = 64) {
            radius = button_hole / 2;
            polygon([[0, -deck_thickness - button_depth], [radius - 3, -deck_thickness - button_depth],
                [radius - 3, -30], [radius, -30], [radius, -13], [radius + 3, -13], // the nut
                [radius + 3, -deck_thickness], [radius - 0.1, -deck_thickness], [radius - 0.1, 0],
                [radius + 1.6, 0], [radius + 1.6, 1.8], [radius + 0.6, 3.2], [radius - 2, 3.4], [radius - 2, 1],
                [radius - 2.6, 1],
                for (a = [0 : 10 : 90]) [(radius - 2.6) * pow(max(cos(a), 0), 0.45), 5 + 3 * sin(a)]]);
        }
    }
    if (name == "switch") translate([switch_at.x, switch_at.y, deck_z + 1.8]) {
        translate([0, 0, -36]) linear_extrude(37) square(switch_hole, center = true);
        linear_extrude(2) square(switch_hole + [2, 2], center = true);
        stood(-4.5, 4.5) polygon([[-7, 1], [7, 1], [7, 6], [0, 3.4], [-7, 2.6]]);
    }
    if (name == "lamp") translate([lamp_at.x, lamp_at.y, deck_z]) led(40);
    if (name == "stone-led") translate(keep_at + [0, niche_depth, mirror_z + stone_z]) {
        rotate(facing_us) led(8);
        slab([-3, 5, -mirror_z - stone_z - 8], [6, 5, mirror_z + stone_z + 8]); // its legs bend down to the jumpers
    }
    if (name == "glass") translate(keep_at + [0, 0, mirror_z]) stood(-glass, 0) glass_outline();
    if (name == "usb-speaker") {
        slab([speaker_x - usb_speaker.x / 2, depth - wall - usb_speaker.y, wall], usb_speaker);
        slab([-45, 51, 18], [68, 34, 30]); // its spare lead and the adapter, bundled
    }
    if (name == "bare-speaker") translate([speaker_x, depth - wall, speaker_z]) {
        stood(-bare_speaker.y, 0) circle(d = bare_speaker.x);
        stood(-bare_speaker.z, -1) circle(d = bare_speaker.x - 4);
    }
    if (name == "amplifier") slab([-45, 76, wall], [20, 20, 28]); // on the floor, with jumpers
}

module led(legs) {
    cylinder(h = 5.5, d = 5);
    translate([0, 0, 5.5]) sphere(d = 4.98);
    translate([0, 0, -legs]) cylinder(h = legs, d = 5.8);
}
