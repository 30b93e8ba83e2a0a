// Users' text, for comparing and for quoting in messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace segcircle::io {

std::string_view trimmed(std::string_view text);

inline bool is_filled(std::string_view text) { return !trimmed(text).empty(); }

inline bool is_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// ASCII letters in lower case.
std::string lowered(std::string_view text);

/// Valid UTF-8 on one line, with nothing that a terminal obeys or XML forbids, cut after about
/// `limit` bytes.
std::string printable(std::string_view text, std::size_t limit = 60);

/// Such as "1 case" or "2 cases". Without `many`, the plural adds an s.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});

/// `text` as one word of a bash command, on one printable line.
std::string shell_word(std::string_view text);

}  // namespace segcircle::io
