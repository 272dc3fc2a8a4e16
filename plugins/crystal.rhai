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

fn any_way() {
    if all_heads(2) { 0 } else if rand_bool() { 1 } else { -1 }
}

// Whether there is only water round a place two steps along, which keeps the branches apart.
fn has_room(x, y, dx, dy) {
    for near_y in -2..=2 {
        for near_x in -2..=2 {
            let is_ahead = near_x * dx + near_y * dy >= 0;
            if is_ahead && get(x + 2 * dx + near_x, y + 2 * dy + near_y) == CRYSTAL { return false; }
        }
    }
    true
}

fn update(x, y) {
    if !all_heads(2) || neighbor(x, y, WATER).is_empty() { return; }
    let dx = any_way();
    let dy = any_way();
    // A needle grows straight on from its tip, and only now and then sprouts a new one.
    let is_tip = get(x - dx, y - dy) == CRYSTAL && get(x - 2 * dx, y - 2 * dy) == CRYSTAL;
    if !(is_tip || all_heads(5)) || !has_room(x, y, dx, dy) { return; }
    for step in 1..=2 {
        if get(x + step * dx, y + step * dy) != WATER { return; }
        set(x + step * dx, y + step * dy, CRYSTAL);
    }
}
