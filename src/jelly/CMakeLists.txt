pokeable_add_room(jelly_sim sim LINKS engine_core)
pokeable_add_room(jelly_view view LINKS jelly_sim engine_studio)
pokeable_add_room(jelly_play play LINKS jelly_view engine_toy)
