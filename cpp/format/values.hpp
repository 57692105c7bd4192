// Finds the literals in code of any language, without evaluating it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "format/attempt.hpp"
#include "format/words.hpp"

namespace maze::format {

struct Row {
  const char* at;     // Its bracket, or a string's first character.
  std::uint32_t end;  // In Values::numbers, where the next row may begin; for a string, its length.
};

// What the text before a value says about it.
struct Tag {
  std::string_view name;
  Role role = Role::kNone;
  bool named = false;        // By `=` or `:`.
  bool starts_line = false;  // A line break lies between it and the value before.
  bool apart = false;        // So does a tab, a bar or a blank line.
};

struct Value : Tag {
  enum Kind : std::uint8_t { kNumber, kList, kTable };

  Kind kind = kNumber;
  bool quoted = false;     // Its rows are strings.
  bool passed_on = false;  // A variable, which counts only where a call uses it.
  bool copy = false;       // Such a use, which stands for the variable from then on.
  int call = 0;            // The call that it is an argument of, from 1.
  const char* at = nullptr;
  const char* end = nullptr;
  std::int64_t number = 0;
  std::uint32_t first_number = 0;
  std::uint32_t first_row = 0;
  std::uint32_t rows = 0;  // A list is one row.
};

struct Values {
  std::vector<Value> values;
  std::vector<Row> rows;
  std::vector<std::int32_t> numbers;  // Clamped; Exact() gives what was written.
  Fault fault;
  bool has_list = false;
  bool has_table = false;  // Or at least the beginning of one.
  const char* end = nullptr;

  std::span<const std::int32_t> Numbers(const Value& value, std::uint32_t row) const;
  const char* RowAt(const Value& value, std::uint32_t row) const { return rows[value.first_row + row].at; }
  // Reads a row's number again, for the place and the value that an error should give.
  Number Exact(const char* row, std::size_t index) const;
};

Values ScanValues(Scanner input);

}  // namespace maze::format
