// The mason's shapes. None leans out by more than 45 degrees, so nothing needs support.

module at(points) for (point = points) translate([point.x, point.y]) children();

// Stands a flat shape on the x axis, and gives it thickness from y = from to y = to.
module stood(from, to) translate([0, to]) rotate([90, 0, 0]) linear_extrude(to - from) children();

module rounded(radius) offset(radius, $fn = 12) offset(delta = -radius) children();

// A pointed arch that stands on the origin.
module arch(size) {
    span = size.x;
    step = span > 10 ? 7.5 : 22.5;
    side = [[span / 2, 0], for (a = [0 : step : 45]) [span * (cos(a) - 0.5), size.y + span * sin(a)]];
    apex = [0, size.y + span * (sqrt(2) - 0.5)];
    polygon([each side, apex, for (n = [len(side) - 1 : -1 : 0]) [-side[n].x, side[n].y]]);
}

// A round hole for an upright wall.
module teardrop(diameter) hull() {
    circle(d = diameter, $fn = 16);
    polygon([[-0.1, 0], [0.1, 0], [0, diameter * 0.72]]);
}

module star(radius, points = 5, waist = 0.48)
    polygon([for (n = [1 : 2 * points])
        radius * (n % 2 ? waist : 1) * [sin(180 * n / points), cos(180 * n / points)]]);

// A block with bevelled edges that stands out of a wall at y = 0.
module block(length, sunk = 0.1) {
    rise = 0.7 + sunk;
    translate([0, sunk]) rotate([90, 0, 0])
        linear_extrude(rise, scale = [1 - 2 * rise / length, 1 - 2.1 * rise / 5.6]) square([length, 5.6], center = true);
}

// Looks like chance, but is the same in every version of OpenSCAD.
function scattered(a, b) = (a * a * 7 + b * b * 3 + a * b * 5 + a + 4 * b) % 11 < 6;

// Blocks in courses on a wall, clear of each [left, right, top] in `bare`.
module masonry(left, right, height, bare = [])
    for (row = [0 : (height - 8) / 6], column = [0 : (right - left) / 11]) {
        x = left + 5.3 + 11 * column + row % 2 * 5.5;
        z = 5 + 6 * row;
        in_the_way = [for (area = bare) if (x + 5.3 > area[0] && x - 5.3 < area[1] && z - 3 < area[2]) area];
        if (x + 5.3 <= right && !in_the_way && scattered(column, row)) translate([x, 0, z]) block(10.6);
    }

// A round tower, with a window at each [bearing, height].
module tower(radius, height, windows) difference() {
    union() {
        rotate_extrude() polygon([
            [0, 0], [radius + 1, 0], [radius + 1, 4], [radius, 6],
            for (z = [22 : 24 : height - 18])
                each [[radius, z], [radius + 0.9, z + 1], [radius + 0.9, z + 2], [radius, z + 3]],
            [radius, height - 7], [radius + corbel, height - 4], [radius + corbel, height], [0, height],
        ]);
        for (window = windows) rotate(window[0]) translate([0, 0, window[1]]) hull() {
            stood(-radius - 0.8, -radius) offset(delta = 1.2) arch([4.6, 7]);
            stood(-radius + 1.5, -radius + 2) translate([0, -2.6]) scale([1, 1.15])
                offset(delta = 1.2) arch([4.6, 7.4]);
        }
    }
    for (window = windows) rotate(window[0]) translate([0, 0, window[1]])
        stood(-radius - 2, -radius + 5) arch([4.6, 7]);
}

// Centres a spire on its tower.
module peg(gap = 0) translate([0, 0, -hair]) cylinder(h = 5 + gap, r1 = 4.5 + gap, r2 = 0, $fn = 16);

// A row of battlements along x, with their corners taken off.
module merlons(length, count, thickness)
    for (n = [0 : count - 1]) translate([length * (n / (count - 1) - 0.5), 0])
        stood(0, thickness) polygon([[-4, -hair], [4, -hair], [4, 4], [3, 5], [-3, 5], [-4, 4]]);
