const WATER = material_id("water");
fn info() { #{ name: "Acid", color: [1, 2, 3, 200], jitter: 9, density: 110, movable: true, glow: false } }
fn update(x, y) {
    let own = get(x, y);
    let near = neighbor(x, y, WATER);
    if near.len > 0 { try_move(x, y, near[0], near[1]); try_move(near[0], near[1], x, y - 1); }
    if react(x, y, material_id("Fire"), 0) || transform(x, y, 3, own) { return; }
    emit(x, y, own, 2);
    set(width() - x, height() - 1, own - 5);
    switch (x + y) % 4 { 0 => powder(x, y), 1 => liquid(x + 1, y, 64), 2 => gas(x, y, 3), _ => solid() }
    if rand_bool() { liquid(x, y, 2); print(`${x}`); }
}
