// Test cases for a learner's solution. A problem can be checked once it has a CaseSource and a row in cases.cpp.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "generate/random.hpp"
#include "puzzle/puzzle.hpp"

namespace maze {

// In the order tried.
enum class Stage : std::uint8_t { kSamples, kTricky, kTiny, kMedium, kLarge };

struct CaseSource {
  std::string_view problem;  // A format id.
  // True only for an input that the judge could give, so that correct code is never accused.
  bool (*keeps_promises)(const Puzzle&);
  // True where any solution that the judge accepts answers at once.
  bool (*is_tiny)(const Puzzle&);
  std::vector<Puzzle> samples;
  std::vector<Puzzle> tricky;  // Smallest first.
  // A case of a random stage, growing with `index`. It may break a promise; it is then drawn again.
  Puzzle (*draw)(Stage stage, int index, Random& random);
};

const CaseSource& TrapMazeCases();
const CaseSource& BlackRoomCases();

// Null where the problem has no cases.
const CaseSource* FindCaseSource(std::string_view problem);

inline constexpr int kTinyCases = 1500;
inline constexpr int kMediumCases = 300;
inline constexpr int kLargeCases = 24;

int CaseCount(const CaseSource& source, Stage stage);

// The same for the same arguments on every platform. Needs 0 <= index < CaseCount.
Puzzle MakeCase(const CaseSource& source, Stage stage, int index, std::uint32_t seed);

}  // namespace maze
