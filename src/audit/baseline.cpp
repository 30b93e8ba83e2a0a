#include "baseline.hpp"

#include <fmt/format.h>

#include "io/error.hpp"
#include "io/input_file.hpp"
#include "io/json.hpp"
#include "io/text.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

using io::Json;

std::string text_of(const Json& value) {
  return value.is_null()
             ? "none"
             : io::printable(value.is_string() ? value.get<std::string>() : value.dump());
}

std::vector<std::string> differences(const Json& then, const Json& now) {
  std::vector<std::string> found;
  const auto compare = [&](const char* key, const char* name) {
    if (then.at(key) == now.at(key)) return;
    found.push_back(
        fmt::format("{} was {}, is {}", name, text_of(then.at(key)), text_of(now.at(key))));
  };
  compare("convention", "--convention");
  compare("precision", "--precision");
  compare("range", "--range");
  compare("allow_ulps", "--allow-ulps");
  // A file may move, so only its presence is compared here, and later its number of cases.
  const Json& families = then.at("selected_families");
  if (families.empty() != now.at("selected_families").empty()) {
    found.emplace_back("one has a file of cases, the other generated families");
  } else if (!families.empty()) {
    compare("seed", "--seed");
    compare("count", "--count");
    compare("generator_version", "the generator's version");
    const auto list_missing = [&](const Json& from, const Json& among, const char* owner) {
      std::vector<std::string> missing;
      for (const Json& name : from) {
        if (std::count(among.begin(), among.end(), name) == 0) missing.push_back(text_of(name));
      }
      if (missing.empty()) return;
      found.push_back(fmt::format("--family: only {} has {}", owner, fmt::join(missing, ",")));
    };
    list_missing(families, now.at("selected_families"), "the baseline");
    list_missing(now.at("selected_families"), families, "this audit");
  }
  return found;
}

Baseline baseline_of(const Json& json, const std::string& path, const Options& options) {
  if (json.at("format_version") != report_format_version) {
    throw io::Error(fmt::format("{} has format version {}, which this release does not know", path,
                                text_of(json.at("format_version"))));
  }
  const auto found = differences(json, Json::parse(json_of(Report{"", "", options}, nullptr)));
  if (!found.empty()) {
    throw io::Error(
        fmt::format("the baseline {} is from other options: {}", path, fmt::join(found, "; ")));
  }
  Baseline baseline{path, {}};
  for (const Json& family : json.at("families")) {
    Counts& counts = baseline.families[family.at("name").get<std::string>()];
    for (const auto& [name, member] : named_counts) {
      const Json& count = family.at(std::string(name));
      if (!count.is_number_unsigned())
        throw io::Error(fmt::format("{}: {} is no count", path, name));
      counts.*member = count.get<std::uint64_t>();
    }
  }
  return baseline;
}

}  // namespace

Baseline read_baseline(const std::string& path, const Options& options) {
  const auto refuse = [&](const std::string& why) {
    return io::Error(fmt::format("{} is not an audit report: {}", path, io::printable(why, 200)));
  };
  const auto limit_depth = [&](int depth, Json::parse_event_t, const Json&) {
    return depth < 32 ? true : throw refuse("it is nested too deeply");
  };
  try {
    return baseline_of(Json::parse(io::InputFile(path).stream(), limit_depth), path, options);
  } catch (const Json::exception& error) {
    throw refuse(error.what());
  } catch (const std::ios::failure& error) {
    throw refuse(error.code().message());
  }
}

}  // namespace segcircle::audit
