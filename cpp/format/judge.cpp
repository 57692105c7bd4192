#include "format/judge.hpp"

#include "format/print.hpp"
#include "solve/solve.hpp"

namespace maze::format {
namespace {

void AppendLetters(std::string& text, const Grid& grid, const std::vector<int>& route) {
  for (std::size_t i = 1; i < route.size(); ++i) {
    const int step = route[i] - route[i - 1];
    const bool vertical = step == grid.width || step == -grid.width;
    text += (vertical ? "UD" : "LR")[step > 0 ? 1 : 0];
  }
}

void AppendRoadsTaken(std::string& text, const std::vector<int>& route, int first_room) {
  const std::size_t used = text.size();
  text.resize_and_overwrite(used + 2 * (kLongestNumber + 1) * route.size(), [&](char* first, auto) {
    char* out = first + used;
    for (const int* room = route.data(); room != &route.back(); ++room) {
      out = WriteNumber(out, room[0] + first_room, " ");
      out = WriteNumber(out, room[1] + first_room, "\n");
    }
    return out - first;
  });
}

void AppendVerdict(std::string& text, const Case& one, const Format& format, const Solution& solution) {
  if (format.verdict == Verdict::kProblem) {
    text += "Problem ";
    AppendNumber(text, one.number, ": ");
  }
  if (solution.status != Status::kSolved) {
    text += format.verdict == Verdict::kLetters ? "NO" : "-1";
  } else if (format.verdict == Verdict::kLetters) {
    text += "YES\n";
    AppendNumber(text, solution.cost, "\n");
    AppendLetters(text, *std::get_if<Grid>(&one.puzzle), solution.route);
  } else if (format.verdict == Verdict::kRoadsTaken) {
    AppendNumber(text, solution.cost, " ");
    AppendNumber(text, solution.roads.size(), "\n");
    AppendRoadsTaken(text, solution.route, format.first_room);
    text.pop_back();
  } else {
    AppendNumber(text, JudgedCost(one.puzzle, format, solution.cost));
  }
}

}  // namespace

Cost JudgedCost(const Puzzle& puzzle, const Format& format, Cost cost) {
  const auto* grid = std::get_if<Grid>(&puzzle);
  if (grid == nullptr || grid->rule != format.rule) return cost;
  if (format.verdict == Verdict::kProblem) return cost + grid->cells[grid->start];
  return format.verdict == Verdict::kCells ? cost + 1 : cost;
}

Result<std::string> Judge(const Reading& reading) {
  std::string text;
  for (const Case& one : reading.cases) {
    const Solution solution = Solve(one.puzzle);
    if (solution.status == Status::kTooLarge) return Fail(ErrorCode::kTooLarge, "search-too-large");
    if (!text.empty()) text += '\n';
    AppendVerdict(text, one, *reading.format, solution);
  }
  return text;
}

}  // namespace maze::format
