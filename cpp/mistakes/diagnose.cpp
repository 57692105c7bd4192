#include "mistakes/diagnose.hpp"

#include <algorithm>
#include <utility>

#include "solve/solve.hpp"

namespace maze {
namespace {

// No two people write a mistake quite alike, so a variant need not explain every case. On a handful, it must.
constexpr double kLeastAgreement = 0.85;

// A number above this is no route's cost, but the solution's stand-in for infinity.
Cost DearestRoute(const Puzzle& puzzle) {
  const auto* graph = std::get_if<TrapGraph>(&puzzle);
  if (graph == nullptr) return std::ssize(std::get<Grid>(puzzle).cells) - 1;
  Cost total = 0;
  for (const Road& road : graph->roads) total += road.time;
  return 2 * total * (std::ssize(graph->traps) + 1);
}

// Cases on which both are right say nothing, and are left out.
double Agreement(const Variant& variant, std::span<const Observation> observations) {
  int explained = 0;
  int unexplained = 0;
  for (const Observation& seen : observations) {
    const auto explains = [&](const WrongSearch& run) { return Explains(run.result, seen); };
    if (std::ranges::none_of(RunVariant(variant, seen.puzzle), explains)) {
      ++unexplained;
    } else if (!seen.Gave(seen.right)) {
      ++explained;
    }
  }
  return explained == 0 ? 0 : static_cast<double>(explained) / (explained + unexplained);
}

// Stands for no escape and for no end, which look alike from outside.
constexpr Cost kNoAnswer = -1;

// What one solver may output on each case.
struct Suspect {
  const Mistake* mistake;  // Null for the right search.
  std::vector<std::vector<Cost>> outputs;
};

Suspect SuspectOf(const Mistake& mistake, const Variant& variant, const std::vector<Puzzle>& cases) {
  Suspect suspect{&mistake};
  for (const Puzzle& puzzle : cases) {
    std::vector<Cost>& outputs = suspect.outputs.emplace_back();
    for (const auto& [search, expanded] : RunVariant(variant, puzzle)) {
      outputs.push_back(search.status == Status::kSolved ? search.nodes[search.goal].cost : kNoAnswer);
    }
  }
  return suspect;
}

}  // namespace

bool Explains(const SearchResult& search, const Observation& seen) {
  if (search.status == Status::kSolved) return seen.Gave(search.nodes[search.goal].cost);
  if (search.status == Status::kTooLarge) {
    // Real code has more patience than our budget and may get there, unless it is going round at no cost.
    const bool stuck = search.nodes[search.nodes.back().parent].cost == 0 && seen.right > 0;
    return seen.ending == Ending::kTimeout || (seen.Gave(seen.right) && !stuck);
  }
  const bool is_cost = seen.ending == Ending::kNumber && seen.theirs > 0 && seen.theirs <= DearestRoute(seen.puzzle);
  return !is_cost && !seen.Gave(seen.right);
}

std::optional<Diagnosis> Diagnose(std::span<const Mistake> mistakes, std::span<const Observation> observations) {
  std::optional<Diagnosis> best;
  double to_beat = kLeastAgreement;
  for (const Mistake& mistake : mistakes) {
    for (const Variant& variant : mistake.variants) {
      const double agreement = Agreement(variant, observations);
      if (agreement <= to_beat) continue;
      to_beat = agreement;
      best = {&mistake, &variant};
    }
  }
  return best;
}

// Greedy set cover: take the case that splits the most pairs still confused.
std::vector<Puzzle> TellingApart(const CaseSource& source) {
  const std::vector<Puzzle>& cases = source.tricky;
  std::vector<Suspect> suspects(1);
  for (const Puzzle& puzzle : cases) suspects[0].outputs.push_back({Solve(puzzle).cost});
  for (const Mistake& mistake : MistakesOf(source.problem)) {
    for (const Variant& variant : mistake.variants) suspects.push_back(SuspectOf(mistake, variant, cases));
  }

  using Pair = std::pair<const Suspect*, const Suspect*>;
  std::vector<Pair> confused;
  for (const Suspect& one : suspects) {
    for (const Suspect& other : suspects) {
      if (&one < &other && one.mistake != other.mistake) confused.emplace_back(&one, &other);
    }
  }
  const auto split_by = [](int index) {
    return [index](const Pair& pair) {
      const std::vector<Cost>& outputs = pair.first->outputs[index];
      return std::ranges::find_first_of(outputs, pair.second->outputs[index]) == outputs.end();
    };
  };

  std::vector<int> chosen;
  while (!confused.empty()) {
    std::vector<std::ptrdiff_t> splits(cases.size());
    for (int index = 0; index < std::ssize(cases); ++index)
      splits[index] = std::ranges::count_if(confused, split_by(index));
    const int best = static_cast<int>(std::ranges::max_element(splits) - splits.begin());
    if (std::erase_if(confused, split_by(best)) == 0) break;
    chosen.push_back(best);
  }
  std::ranges::sort(chosen);
  std::vector<Puzzle> telling;
  telling.reserve(chosen.size());
  for (const int index : chosen) telling.push_back(cases[index]);
  return telling;
}

}  // namespace maze
