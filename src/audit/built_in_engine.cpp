#include <functional>
#include <utility>

#include "engine.hpp"
#include "engines/textbook.hpp"
#include "judge.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle::audit {
namespace {

class BuiltIn : public Engine {
 public:
  BuiltIn(std::string_view name, std::function<Reply(const Case&)> answer)
      : name_(name), answer_(std::move(answer)) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string arguments() const override { return "--engine " + name_; }

  Replies ask(std::span<const Case> cases, int /*patience*/) override {
    Replies replies;
    for (const Case& c : cases) replies.each.push_back(answer_(c));
    return replies;
  }

 private:
  std::string name_;
  std::function<Reply(const Case&)> answer_;
};

template <class Path>
Reply library_reply(const Path& path, const Circle& circle, Convention convention) {
  if (convention == Convention::disk || convention == Convention::ray) {
    return verdict(intersects(path, circle));
  }
  if (convention == Convention::outline) return verdict(intersects_outline(path, circle));
  if (convention == Convention::cast) {
    return verdict(raycast(path, circle, StartInside::ignore).has_value());
  }
  return verdict(hits_under(convention, classify(path, circle)));
}

}  // namespace

std::unique_ptr<Engine> built_in_engine(std::string_view name, const Options& options) {
  if (name == "textbook") {
    return std::make_unique<BuiltIn>(name, [](const Case& c) {
      return verdict(engines::textbook_intersects(cases::segment_of(c), cases::circle_of(c)));
    });
  }
  return std::make_unique<BuiltIn>(name, [options](const Case& c) {
    return with_path(c, options, [&](const auto& path, const Circle& circle) {
      return library_reply(path, circle, options.convention);
    });
  });
}

}  // namespace segcircle::audit
