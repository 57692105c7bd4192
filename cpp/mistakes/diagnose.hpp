// Tells from a solution's outputs which known mistake it behaves like.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "generate/cases.hpp"
#include "mistakes/mistake.hpp"

namespace maze {

enum class Ending : std::uint8_t { kNumber, kNoNumber, kTimeout };

// What a solution did on one case that keeps the promises. An exception, None or infinity is kNoNumber.
struct Observation {
  Puzzle puzzle;
  Cost right = 0;
  Ending ending = Ending::kNumber;
  Cost theirs = 0;

  bool Gave(Cost cost) const { return ending == Ending::kNumber && theirs == cost; }
};

// Whether code that searches like this could have done what was seen.
bool Explains(const SearchResult& search, const Observation& seen);

struct Diagnosis {
  const Mistake* mistake;
  const Variant* variant;
};

// Empty where the solution is never wrong, or wrong in a way of its own.
std::optional<Diagnosis> Diagnose(std::span<const Mistake> mistakes, std::span<const Observation> observations);

// A few of the known cases, on which no two mistakes, nor a mistake and the right search, give the same outputs.
std::vector<Puzzle> TellingApart(const CaseSource& source);

}  // namespace maze
