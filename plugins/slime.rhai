// A thick liquid that clings to walls and ceilings, and drips from them.

const STICKY = [material_id("Stone"), material_id("Wood"), material_id("Soil"), material_id("Leaves")];

fn info() {
    #{ name: "Slime", color: [214, 72, 170, 200], jitter: 14, density: 115 }
}

fn is_stuck(x, y) {
    get(x, y - 1) in STICKY || get(x - 1, y) in STICKY || get(x + 1, y) in STICKY
}

fn update(x, y) {
    if transform(x, y, material_id("Lava"), material_id("Steam")) {
        return;
    }
    // A cell that calls no stock movement stays where it is for this tick.
    if !is_stuck(x, y) {
        liquid(x, y, 1);
    }
}
