#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace segcircle::io {

std::string_view trimmed(std::string_view text) {
  const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string printable(std::string_view text, std::size_t limit) {
  using nlohmann::json;
  // A round trip through JSON replaces the bytes that are not UTF-8.
  auto result =
      json::parse(json(text.substr(0, limit)).dump(-1, ' ', false, json::error_handler_t::replace))
          .get<std::string>();
  for (std::size_t i = 0; i < result.size(); ++i) {
    const std::string_view rest = std::string_view(result).substr(i);
    if (rest < " " || rest[0] == '\x7f') result[i] = ' ';
    if (rest >= "\u0080" && rest < "\u00a0") result.replace(i, 2, " ");
    if (rest.starts_with("\ufffe") || rest.starts_with("\uffff")) result.replace(i, 3, " ");
  }
  return text.size() > limit ? result + "..." : result;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  const std::string plural = many.empty() ? std::string(one) + 's' : std::string(many);
  return std::to_string(count) + ' ' + (count == 1 ? std::string(one) : plural);
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@";
  if (!text.empty() && text.find_first_not_of(harmless) == std::string_view::npos) {
    return std::string(text);
  }
  const bool is_printable = printable(text, text.size()) == text;
  std::string word = is_printable ? "'" : "$'";
  for (const char letter : text) {
    if (letter == '\'' && is_printable) {
      word += R"('\'')";
    } else if (is_printable ||
               (letter >= ' ' && letter <= '~' && letter != '\'' && letter != '\\')) {
      word += letter;
    } else {
      word += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
    }
  }
  return word + '\'';
}

}  // namespace segcircle::io
