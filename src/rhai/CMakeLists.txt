pokeable_add_room(rhai .)
