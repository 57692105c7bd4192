// Errors are values: an exception would reach JavaScript as a bare number. They own no memory, which keeps the many
// places that pass one on small.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <expected>
#include <initializer_list>

namespace maze {

enum class ErrorCode : std::uint8_t { kMalformed, kAmbiguous, kTooLarge, kUnrepresentable };

struct Param {
  const char* name = nullptr;
  const char* text = nullptr;  // A literal; if null, the param is `number`.
  std::int64_t number = 0;

  Param() = default;
  Param(const char* name, const char* text) : name(name), text(text) {}
  Param(const char* name, std::integral auto number) : name(name), number(number) {}
};

// Those without a name are unused.
using Params = std::array<Param, 4>;

// Holds no prose. web/engine/reasons.ts words each reason from its params.
struct Error {
  ErrorCode code;
  const char* reason;
  Params params;
  int line = 0;                  // From 1; 0 when the error has no place.
  int column = 0;                // From 1, in UTF-16 units.
  std::array<char, 28> found{};  // What stands at that place, ended by a zero.
  std::uint32_t candidates = 0;  // A bit for each format that an ambiguous text fits, in the order of their table.
};

template <class T>
using Result = std::expected<T, Error>;

std::unexpected<Error> Fail(ErrorCode code, const char* reason, std::initializer_list<Param> params = {});

}  // namespace maze
