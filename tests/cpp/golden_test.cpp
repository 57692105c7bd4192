// The files of tests/golden, which tests/unit/golden.test.ts describes and checks in WebAssembly.
#include <gtest/gtest.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

#include "trace/trace.hpp"

namespace maze {
namespace {

std::vector<int> Numbers(const std::string& line) {
  std::istringstream words(line);
  return {std::istream_iterator<int>(words), {}};
}

Puzzle PuzzleOf(const std::array<std::string, 3>& head) {
  const std::vector<int> sizes = Numbers(head[0].substr(head[0].find(' ')));
  const std::vector<int> body = Numbers(head[1]);
  if (head[0].starts_with("grid")) {
    return Grid{static_cast<GridRule>(sizes[0]),
                sizes[1],
                sizes[2],
                {body.begin(), body.end()},
                sizes[3],
                Numbers(head[2]),
                sizes[4]};
  }
  TrapGraph graph{.rooms = sizes[0], .start = sizes[1], .exit = sizes[2], .traps = Numbers(head[2])};
  for (std::size_t at = 0; at < body.size(); at += 3) graph.roads.push_back({body[at], body[at + 1], body[at + 2]});
  return graph;
}

void WriteEvents(const Trace& trace, std::ostream& out) {
  for (int step = 0; step < trace.Steps(); ++step) {
    const Event event = trace.EventAt(trace.At(step));
    const Node& here = trace.NodeAt(event.node);
    out << NameOf(event.kind) << ' ' << here.state.place << ' ' << here.state.memory << ' ' << here.cost;
    if (event.move) out << " > " << event.move->to.place << ' ' << event.move->to.memory << " via " << event.move->via;
    out << '\n';
  }
}

TEST(Golden, TracesAreAsTheyAlwaysWere) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(MAZE_TESTS_DIR "/golden")) {
    std::ifstream file(entry.path());
    std::array<std::string, 3> head;
    for (std::string& line : head) std::getline(file, line);
    const Puzzle puzzle = PuzzleOf(head);

    std::ostringstream traced;
    for (const Algorithm algorithm : AlgorithmsFor(puzzle)) {
      traced << '\n' << NameOf(algorithm) << '\n';
      if (const auto trace = Trace::Of(puzzle, algorithm)) WriteEvents(*trace, traced);
    }
    EXPECT_EQ(traced.str(), std::string(std::istreambuf_iterator<char>(file), {})) << entry.path();
    ++files;
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace maze
