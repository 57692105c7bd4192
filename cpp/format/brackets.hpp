// Collects values inside brackets. A bracket is what its contents make it: numbers alone are a list, lists alone are a
// table, and anything else (a call, a body, a list of cases) only groups.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "format/syntax.hpp"
#include "format/values.hpp"
#include "puzzle/limits.hpp"

namespace maze::format {

// More numbers in a row than any format takes outside a list.
inline constexpr std::size_t kLooseNumbers = 16;

// An open bracket, or the text itself.
struct Group {
  const char* at = nullptr;
  char closer = '\0';
  Callee callee = Callee::kNone;
  Tag tag;
  std::size_t first_value = 0;
  std::uint32_t first_number = 0;
  std::size_t numbers = 0;        // Since anything else. Past kLooseNumbers, no Value is kept for each.
  const char* junk = nullptr;     // The first thing that no list may hold.
  const char* unknown = nullptr;  // The first argument that is a word without a value.
  bool mixed = false;             // It holds a table, or something named.

  bool IsRound() const { return closer == ')'; }
};

// The methods return false once `out.fault` holds an error.
struct Brackets {
  Values& out;
  std::array<Group, limits::kNesting + 1> groups{};
  int depth = 0;
  std::size_t statement = 0;  // The first value of the current statement.
  int calls = 0;

  Group& Top() { return groups[depth]; }
  std::size_t Held() const { return out.values.size() - groups[depth].first_value; }
  void Junk(const char* at);
  bool Stray(const char* at);

  bool Push(Value value, const Tag& tag);
  bool PushNumber(Number number, const char* end, const Tag& tag);
  // A row of the numbers from `first_number` on, or with `quoted` of the characters of `text`.
  bool PushRow(Scanner text, std::uint32_t first_number, const Tag& tag, bool quoted = false);

  bool Open(const char* at, Callee callee, const Tag& tag);
  // `spread`: names wait for its numbers, as in `n, k = (3, 1)`.
  bool Close(const char* at, bool after_comma, bool spread);

 private:
  bool CloseList(const Group& group, const char* end);
  bool Ungroup(const Group& group);
  bool EndCall(const Group& group);
};

}  // namespace maze::format
