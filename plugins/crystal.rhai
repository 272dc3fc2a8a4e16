// A glowing solid that branches out through water, as frost does across a window.

const CRYSTAL = material_id("Crystal");
const WATER = material_id("Water");

fn info() {
    #{ name: "Crystal", color: [176, 120, 255], jitter: 50, movable: false, glow: true }
}

// True one time in 2, 4, 8 and so on.
fn all_heads(tosses) {
    tosses == 0 || (rand_bool() && all_heads(tosses - 1))
}

fn crystals_around(x, y) {
    let count = 0;
    for dy in -2..=2 {
        for dx in -2..=2 {
            if get(x + dx, y + dy) == CRYSTAL { count += 1; }
        }
    }
    count
}

fn update(x, y) {
    if !all_heads(3) { return; }
    let wet = neighbor(x, y, WATER);
    if wet.is_empty() { return; }
    // Only a tip grows, which keeps the branches apart. A flat face is seeded now and then.
    let crowd = crystals_around(wet[0], wet[1]);
    if crowd <= 3 || (crowd <= 10 && get(2 * x - wet[0], 2 * y - wet[1]) == CRYSTAL && all_heads(9)) {
        set(wet[0], wet[1], CRYSTAL);
    }
}
