#include "baseline.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "audit/reporting/writers.hpp"
#include "cases/families.hpp"
#include "io/error.hpp"
#include "io/input_file.hpp"
#include "io/text.hpp"

namespace segcircle::audit {
namespace {

// Not `io::Json`, which keeps keys in order, and so reads an object in quadratic time.
using StoredJson = nlohmann::json;

constexpr std::size_t most_mebibytes = 8;

/// Why the file is no report.
class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

StoredJson parse_file(const std::string& path) {
  std::string text((most_mebibytes << 20) + 1, '\0');
  io::InputFile file(path);
  const auto size = file.stream().rdbuf()->sgetn(text.data(), std::ssize(text));
  if (size == std::ssize(text)) throw Malformed(fmt::format("it is over {} MiB", most_mebibytes));
  try {
    return StoredJson::parse(text.begin(), text.begin() + size);
  } catch (const StoredJson::parse_error& error) {
    throw Malformed(fmt::format("it is not JSON, from byte {}", error.byte));
  } catch (const StoredJson::out_of_range&) {
    throw Malformed("it has a number that is too large");
  }
}

const StoredJson& field_of(const StoredJson& object, const std::string& key) {
  if (!object.contains(key)) throw Malformed("it has no " + key);
  return object[key];
}

const StoredJson& field_of(const StoredJson& object, const std::string& key,
                           StoredJson::value_t type) {
  const StoredJson& field = field_of(object, key);
  if (field.type() != type) throw Malformed(fmt::format("its {} is not as a report has it", key));
  return field;
}

/// Never descends into `value`, which may be nested deeply enough to overflow the stack.
std::string text_of(const StoredJson& value) {
  if (value.is_null()) return "none";
  if (value.is_string()) return io::printable(value.get<std::string>());
  if (value.is_primitive()) return value.dump();
  const auto bound = [&](const char* key) {
    return value.contains(key) && value[key].is_number()
               ? fmt::format("{}", value[key].get<double>())
               : "?";
  };
  return value.contains("min") ? bound("min") + ':' + bound("max")
                               : fmt::format("an {}", value.type_name());
}

std::vector<std::string> differences(const StoredJson& then, const StoredJson& now) {
  // What the first release had no way to choose. It gates no numbers, so any flag for them is free.
  const StoredJson unsaid{{"geometry", "circle"},
                          {"response", nullptr},
                          {"radius", nullptr},
                          {"tolerance", nullptr},
                          {"allow_number_ulps", now.at("allow_number_ulps")}};
  std::vector<std::string> found;
  const auto compare = [&](const char* key, const char* name) {
    const StoredJson& former =
        unsaid.contains(key) && !then.contains(key) ? unsaid[key] : field_of(then, key);
    const auto in_effect = [&](const StoredJson& value) {
      return value.is_null() && key == std::string("allow_number_ulps") ? StoredJson(gross_ulps)
                                                                        : value;
    };
    if (former == now.at(key) ||
        (former.is_primitive() && in_effect(former) == in_effect(now.at(key))))
      return;
    found.push_back(fmt::format("{} was {}, is {}", name, text_of(former), text_of(now.at(key))));
  };
  compare("geometry", "--geometry");
  if (!found.empty()) return found;
  compare("convention", "--convention");
  compare("response", "--response");
  compare("precision", "--precision");
  compare("range", "--range");
  compare("radius", "--radius");
  compare("allow_ulps", "--allow-ulps");
  compare("allow_number_ulps", "--allow-number-ulps");
  compare("tolerance", "--tolerance");
  // A file may move, so only its presence is compared here, and later its cases.
  const StoredJson& families = field_of(then, "selected_families", StoredJson::value_t::array);
  if (families.empty() != now.at("selected_families").empty()) {
    found.emplace_back("one has a file of cases, the other generated families");
  } else if (!families.empty()) {
    compare("seed", "--seed");
    compare("count", "--count");
    compare("generator_version", "the generator's version");
    const auto list_missing = [&](const StoredJson& from, const StoredJson& among,
                                  const char* owner) {
      std::vector<std::string> missing;
      for (const StoredJson& name : from) {
        if (std::count(among.begin(), among.end(), name) == 0) missing.push_back(text_of(name));
      }
      if (missing.empty()) return;
      const std::string names = fmt::format("{}", fmt::join(missing, ","));
      found.push_back(fmt::format("--family: only {} has {}", owner, io::printable(names, 1000)));
    };
    list_missing(families, now.at("selected_families"), "the baseline");
    list_missing(now.at("selected_families"), families, "this audit");
  }
  return found;
}

/// Leaves out the families and checks that the baseline's release did not have.
void keep_to_its_edition(const StoredJson& json, Options& options) {
  const StoredJson first = 1U;
  const StoredJson& edition = json.contains("edition") ? json["edition"] : first;
  if (!edition.is_number_unsigned() || edition < first || edition > latest_edition)
    throw Malformed(fmt::format("this release does not know its edition, {}", text_of(edition)));
  edition.get_to(options.edition);
  if (options.names_families) return;
  std::erase_if(options.families, [&](const std::string& name) {
    return cases::family_named(name, options.geometry).edition > options.edition;
  });
}

Baseline baseline_of(const StoredJson& json, const std::string& path, Options& options) {
  const StoredJson& version = field_of(json, "format_version");
  if (version != report_format_version) {
    throw io::Error(fmt::format("{} has format version {}, which this release does not know", path,
                                text_of(version)));
  }
  keep_to_its_edition(json, options);
  Report blank;
  blank.options = options;
  const auto found = differences(json, StoredJson::parse(json_of(blank, nullptr)));
  if (!found.empty()) {
    throw io::Error(
        fmt::format("the baseline {} is from other options: {}", path, fmt::join(found, "; ")));
  }
  Baseline baseline{path};
  baseline.knows_numbers = json.contains("allow_number_ulps");
  for (const StoredJson& family : field_of(json, "families", StoredJson::value_t::array)) {
    Counts counts;
    for (const auto& [name, member, is_in_every_report] : named_counts) {
      if (!is_in_every_report && !family.contains(name)) continue;
      field_of(family, std::string(name), StoredJson::value_t::number_unsigned)
          .get_to(counts.*member);
    }
    // Both count the gaps above some limit, so the lesser counts those above both.
    if (!baseline.knows_numbers)
      counts.gross_disallowed = std::min(counts.gross, counts.disallowed);
    baseline.families[field_of(family, "name", StoredJson::value_t::string).get<std::string>()] =
        counts;
    baseline.totals += counts;
  }
  for (const StoredJson& grade : baseline.knows_numbers
                                     ? field_of(json, "numbers", StoredJson::value_t::array)
                                     : StoredJson::array()) {
    baseline.columns.push_back(
        field_of(grade, "column", StoredJson::value_t::string).get<std::string>());
  }
  if (const auto digest = json.find("cases_digest"); digest != json.end()) {
    baseline.digest = digest->is_null() ? "" : text_of(*digest);
  }
  return baseline;
}

}  // namespace

Baseline read_baseline(const std::string& path, Options& options) {
  try {
    return baseline_of(parse_file(path), path, options);
  } catch (const Malformed& why) {
    throw io::Error(fmt::format("{} is not an audit report: {}", path, why.what()));
  } catch (const std::ios::failure& error) {
    throw io::Error(fmt::format("cannot read {}: {}", path, error.code().message()));
  }
}

}  // namespace segcircle::audit
