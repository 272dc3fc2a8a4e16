// A gas that gathers under roofs, until a spark finds it.

fn info() {
    #{ name: "Marsh gas", color: [150, 214, 110], density: 8 }
}

fn update(x, y) {
    let fire = material_id("Fire");
    if react(x, y, fire, fire) || transform(x, y, material_id("Lava"), fire) {
        return;
    }
    gas(x, y, 2);
}
