pokeable_add_simulation(rhai .)
pokeable_inline_across(runner.cpp machine/machine.cpp machine/calls.cpp machine/interpreter.cpp)
