// A powder that a flame runs along, and that water spoils.

const FIRE = material_id("Fire");
const LAVA = material_id("Lava");
const SMOKE = material_id("Smoke");
const WATER = material_id("Water");
const DIRT = material_id("Dirt");

fn info() {
    #{ name: "Gunpowder", color: [66, 64, 74], jitter: 70, density: 150 }
}

// A flame rises quickly, so this looks further than `neighbor` does.
fn is_near_flame(x, y) {
    for dy in -2..=1 {
        if get(x - 1, y + dy) == FIRE || get(x, y + dy) == FIRE || get(x + 1, y + dy) == FIRE {
            return true;
        }
    }
    false
}

fn update(x, y) {
    if is_near_flame(x, y) || neighbor(x, y, LAVA) != [] {
        set(x, y, FIRE);
        emit(x, y, SMOKE, 3);
    } else if !transform(x, y, WATER, DIRT) {
        powder(x, y);
    }
}
