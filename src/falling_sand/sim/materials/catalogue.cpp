#include "falling_sand/sim/materials/catalogue.h"

#include <array>

#include "falling_sand/sim/materials/earth.h"
#include "falling_sand/sim/materials/energy.h"
#include "falling_sand/sim/materials/life.h"
#include "falling_sand/sim/materials/liquids.h"
#include "falling_sand/sim/materials/weather.h"

namespace pokeable::falling_sand {

std::vector<Material> built_in_materials(const Settings& settings) {
  using namespace definitions;
  // A new material goes at the end.
  constexpr std::array list{empty,  sand,  stone, water,    lava,  oil,    fire,  soil, wood,
                            leaves, cloud, rain,  wet_soil, seeds, meteor, algae, dirt, rock,
                            ice,    acid,  plant, grass,    steam, smoke,  tnt};
  std::vector<Material> materials;
  materials.reserve(list.size());
  for (const auto define : list) {
    materials.push_back(define(settings));
  }
  return materials;
}

}  // namespace pokeable::falling_sand
