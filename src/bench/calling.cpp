// Times every build of callers.cpp.
#include <fmt/format.h>

#include <map>
#include <memory>

#include "callers.hpp"
#include "cases/families.hpp"
#include "entries.hpp"
#include "textbook_variants.hpp"

namespace segcircle::bench {
namespace {

std::map<std::string, Ways>& builds() {
  static std::map<std::string, Ways> all;
  return all;
}

template <class Forms, std::size_t Dimension>
void put(Forms& forms, std::size_t i, const Record<double, Dimension>& record) {
  forms.doubles[i] = forms.velocities[i] = record;
  forms.floats[i].radius = cases::to_float(record.radius);
  for (std::size_t axis = 0; axis < Dimension; ++axis) {
    forms.velocities[i].axes[axis][1] -= record.axes[axis][0];
    for (std::size_t j = 0; j < 3; ++j) {
      forms.floats[i].axes[axis][j] = cases::to_float(record.axes[axis][j]);
    }
  }
}

std::shared_ptr<const AllCases> ordinary_cases() {
  auto all = std::make_shared<AllCases>();
  const cases::Family& spheres = cases::family_named("ordinary", cases::Geometry::sphere);
  for (std::size_t i = 0; i < case_count; ++i) {
    const auto& [segment, circle] = inputs_of("ordinary")[i];
    const auto& [a, b] = segment;
    const auto& [c, r] = circle;
    all->circles.structs[i] = {segment, circle};
    put(all->circles, i, Record<double, 2>{{{a.x, b.x, c.x}, {a.y, b.y, c.y}}, r});
    const cases::Case s = cases::make_case(spheres, 1, i);
    all->spheres.structs[i] = {cases::segment_of<InSpace>(s), cases::sphere_of(s)};
    put(all->spheres, i,
        Record<double, 3>{{{s[0], s[3], s[6]}, {s[1], s[4], s[7]}, {s[2], s[5], s[8]}}, s[9]});
  }
  return all;
}

std::string entry_of(const std::string& build, const Way& way, const char* contender) {
  return fmt::format("calling/{}/{}/{}", build, way.name, contender);
}

}  // namespace

bool add_build(const char* name, const Ways& ways) noexcept {
  return builds().emplace(name, ways).second;
}

void enter_ways_of_calling() {
  const auto add = [all = ordinary_cases()](const std::string& entry, auto loop) {
    benchmark::RegisterBenchmark(entry.c_str(), [all, loop](benchmark::State& state) {
      while (state.KeepRunningBatch(case_count)) loop(*all);
    });
  };
  for (const auto& [build, ways] : builds()) {
    for (const Way& way : ways) {
      add(entry_of(build, way, "intersects"), way.exact);
      add(entry_of(build, way, "textbook"), way.textbook);
    }
  }
}

void print_ways_of_calling(const Times& times) {
  std::string head = "| Called on |", rule = "|---|", rows;
  for (const auto& build : builds()) {
    head += fmt::format(" {} |", build.first);
    rule += "--:|";
  }
  for (std::size_t i = 0; i < Ways().size(); ++i) {
    rows += fmt::format("| {} |", builds().begin()->second[i].name);
    for (const auto& [build, ways] : builds()) {
      const auto exact = times.find(entry_of(build, ways[i], "intersects"));
      const auto textbook = times.find(entry_of(build, ways[i], "textbook"));
      if (exact == times.end() || textbook == times.end()) return;
      rows += fmt::format(" {:.2f} |", exact->second / textbook->second);
    }
    rows += '\n';
  }
  fmt::print("{}\n{}\n{}\n", head, rule, rows);
}

}  // namespace segcircle::bench

int textbook_in_c(double x1, double y1, double x2, double y2, double cx, double cy, double r) {
  return segcircle::bench::branch_free_textbook({{x1, y1}, {x2, y2}}, {{cx, cy}, r});
}

int textbook_in_c_sphere(double x1, double y1, double z1, double x2, double y2, double z2,
                         double cx, double cy, double cz, double r) {
  return segcircle::bench::textbook_in_space({{x1, y1, z1}, {x2, y2, z2}}, {{cx, cy, cz}, r});
}
