// Seeds the raw-bits fuzzer's directory with a few cases of each family.
#include <bit>
#include <filesystem>
#include <fstream>
#include <string>

#include "cases/families.hpp"

int main(int argc, char** argv) {
  using namespace segcircle::cases;
  if (argc != 2) return 2;
  for (const Family& family : families()) {
    for (unsigned i = 0; i < 8; ++i) {
      const auto bytes = std::bit_cast<std::array<char, 56>>(make_case(family, 1, i).first<7>());
      const std::string name = std::string(family.name) + '-' + std::to_string(i);
      std::ofstream(std::filesystem::path(argv[1]) / name, std::ios::binary)
          .write(bytes.data(), bytes.size());
    }
  }
}
