// The state of reading a paste in one format.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "format/read.hpp"
#include "format/scanner.hpp"

namespace maze::format {

// From best to worst.
enum class Fit : std::uint8_t {
  kExact,     // The judge's own shape.
  kUnlikely,  // The same, but of a maze that nobody would mean if another format fits.
  kLoose,     // A shape that people make of it, such as rows without their size line.
  kForeign,   // Another judge's shape, which is read only if this format was asked for.
};

// Holds the error that got furthest into the text. Its methods return false, for `return Raise(...)`.
struct Fault {
  Error error{};
  const char* at = nullptr;      // Null while there is no error.
  const char* reach = nullptr;   // How far the reading had got by then.
  const char* passed = nullptr;  // How far it has got now.
  bool shaped = false;           // A row or a road has been read.

  // A count below 0 is left out of the params.
  bool Raise(const char* where, const char* reason, int expected = -1, int actual = -1);
  // The text has nothing of this format, so any other format's error says more.
  bool Mismatch(const char* where, const char* reason);
  bool TooLarge(const char* where, const char* reason, int limit);
  // These two return true if all is well.
  bool Check(const char* where, const Result<void>& result);
  bool Check(Flaw flaw);

 private:
  bool Keep(const char* where, const Error& found);
};

struct Attempt : Fault {
  const Format* format = nullptr;
  bool asked = false;
  std::vector<Case> cases;
  Fit fit = Fit::kExact;
  bool failed = false;
  bool committed = false;              // Enough had the judge's own shape for an error to be this format's.
  const char* walled_start = nullptr;  // A start that is a wall: the text then does not fit, though it can be read.
  std::int64_t items = 0;              // Cells and roads in all cases.

  void Loosen(Fit to) { fit = to > fit ? to : fit; }
  bool Add(const char* where, Puzzle&& puzzle, std::int64_t size);
  // Gives the answer to the last case from `first` on, or one line of it to each case of a series.
  void Expect(std::string_view answer, std::size_t first);
};

}  // namespace maze::format
