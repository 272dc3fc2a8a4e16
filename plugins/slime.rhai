// A thick liquid that clings to walls and ceilings, and drips from them.

const SLIME = material_id("Slime");
const STICKY = [material_id("Stone"), material_id("Wood"), material_id("Soil"), material_id("Leaves")];

fn info() {
    #{ name: "Slime", color: [168, 44, 126], jitter: 14, density: 115 }
}

// How long a strand of slime may hang in each column.
fn strand_length(x) {
    let wave = sin(x * 0.9) * sin(x * 0.37);
    if wave > 0.0 { 2 + to_int(9.0 * wave * wave) } else { 2 }
}

fn is_hanging(x, y) {
    for rise in 1..=strand_length(x) {
        let above = get(x, y - rise);
        if above != SLIME { return above in STICKY; }
    }
    false
}

fn update(x, y) {
    if transform(x, y, material_id("Lava"), material_id("Steam")) {
        return;
    }
    // A cell that calls no stock movement stays where it is for this tick.
    if get(x - 1, y) in STICKY || get(x + 1, y) in STICKY { return; }
    if is_hanging(x, y) { return; }
    liquid(x, y, 1);
}
