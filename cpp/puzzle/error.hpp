// Errors are values: an exception would reach JavaScript as a bare number.
#pragma once

#include <cstdint>
#include <expected>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace maze {

enum class ErrorCode : std::uint8_t { kMalformed, kAmbiguous, kTooLarge, kUnrepresentable };

struct Param {
  const char* name;
  std::variant<std::int64_t, std::string> value;
};

// Holds no prose. web/engine/reasons.ts words each reason from its params.
struct Error {
  ErrorCode code;
  const char* reason;
  std::vector<Param> params;
  int line = 0;    // From 1; 0 when the error has no place.
  int column = 0;  // From 1, in UTF-16 units.
  std::vector<std::string_view> candidates;
};

template <class T>
using Result = std::expected<T, Error>;

std::unexpected<Error> Fail(ErrorCode code, const char* reason, std::initializer_list<Param> params = {});

}  // namespace maze
