// Seeds the raw-bits fuzzer's directory with a few cases of each family.
#include <filesystem>
#include <fstream>
#include <string>

#include "cases/families.hpp"

int main(int argc, char** argv) {
  using namespace segcircle::cases;
  if (argc != 2) return 2;
  for (const Geometry geometry : {Geometry::circle, Geometry::sphere}) {
    for (const Family& family : families(geometry)) {
      for (unsigned i = 0; i < 4; ++i) {
        const Case c = make_case(family, 1, i);
        const std::string name =
            std::string(name_of(geometry)).append(family.name) + std::to_string(i);
        std::ofstream(std::filesystem::path(argv[1]) / name, std::ios::binary)
            .write(reinterpret_cast<const char*>(c.begin()),
                   static_cast<std::streamsize>(c.size() * sizeof(double)));
      }
    }
  }
}
