#include "generate/cases.hpp"

#include <array>
#include <utility>

namespace maze {

const CaseSource* FindCaseSource(std::string_view problem) {
  for (const CaseSource* source : {&TrapMazeCases(), &BlackRoomCases()}) {
    if (source->problem == problem) return source;
  }
  return nullptr;
}

int CaseCount(const CaseSource& source, Stage stage) {
  const std::array counts{static_cast<int>(source.samples.size()), static_cast<int>(source.tricky.size()), kTinyCases,
                          kMediumCases, kLargeCases};
  return counts[std::to_underlying(stage)];
}

Puzzle MakeCase(const CaseSource& source, Stage stage, int index, std::uint32_t seed) {
  if (stage == Stage::kSamples) return source.samples[index];
  if (stage == Stage::kTricky) return source.tricky[index];
  Random random((seed * 8 + std::to_underlying(stage)) * kTinyCases + index);
  while (true) {
    Puzzle puzzle = source.draw(stage, index, random);
    if (source.keeps_promises(puzzle)) return puzzle;
  }
}

}  // namespace maze
