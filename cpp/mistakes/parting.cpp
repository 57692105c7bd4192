#include "mistakes/parting.hpp"

#include <algorithm>

#include "search/textbook.hpp"
#include "trace/trace.hpp"

namespace maze {
namespace {

State TrueState(const Node& node) { return {node.state.place, TrueMemory(node.state)}; }

Move MoveInto(const Node& node, const SearchResult& search) {
  return {.to = node.state, .cost = static_cast<int>(node.cost - search.nodes[node.parent].cost), .via = node.via};
}

// The moves out of a state follow its pop, one a step.
std::optional<int> StepOf(const Trace& right, State from, int via) {
  const Moment end = right.At(right.Steps());
  for (int node = 0; node < std::ssize(right.Result().nodes); ++node) {
    if (right.NodeAt(node).state != from || !right.HasLeft(node, end) || right.IsStale(node, end)) continue;
    const std::vector<Move> moves = right.MovesFrom(from);
    const auto move = std::ranges::find(moves, via, &Move::via);
    return right.StepOfPop(node) + (move == moves.end() ? 0 : static_cast<int>(move - moves.begin()) + 1);
  }
  return std::nullopt;
}

// Describes the move into `node` of either search.
Parting At(PartingKind kind, const Trace& right, const SearchResult& search, const Node& node) {
  const bool is_graph = std::holds_alternative<TrapGraph>(right.GetPuzzle());
  const State from = TrueState(search.nodes[node.parent]);
  const Move move = MoveInto(node, search);
  Parting parting{.kind = kind,
                  .best = ToSolution(right.Result(), is_graph),
                  .walked = ToSolution({Status::kSolved, search.nodes, node.parent}, is_graph),
                  .move = move,
                  .counted = move.cost,
                  .sprung = right.Traps(),
                  .step = StepOf(right, from, node.via)};
  std::erase_if(parting.sprung, [&](int trap) { return !right.IsSprung(trap, from.memory); });
  if (is_graph) parting.turned = right.TurnedRoads(from.memory);
  return parting;
}

// Walks the wrong route again by the rules.
std::optional<Parting> FirstCheat(const Trace& right, const SearchResult& wrong) {
  for (const Node& node : PathTo(wrong.nodes, wrong.goal)) {
    if (node.parent == kNoNode) continue;
    const std::vector<Move> moves = right.MovesFrom(TrueState(wrong.nodes[node.parent]));
    const auto move = std::ranges::find(moves, node.via, &Move::via);
    if (move == moves.end() || move->obstacle != Obstacle::kNone) {
      return At(PartingKind::kForbidden, right, wrong, node);
    }
    if (move->cost == MoveInto(node, wrong).cost) continue;
    Parting parting = At(PartingKind::kMispriced, right, wrong, node);
    parting.move = *move;
    return parting;
  }
  return std::nullopt;
}

// Follows the best route for as long as the wrong search kept up with it.
std::optional<Parting> FirstMiss(const Trace& right, const WrongSearch& wrong) {
  for (const Node& node : PathTo(right.Result().nodes, right.Result().goal)) {
    const bool kept_up = std::ranges::any_of(wrong.expanded, [&](int index) {
      const Node& theirs = wrong.result.nodes[index];
      return TrueState(theirs) == node.state && theirs.cost <= node.cost;
    });
    if (!kept_up) return At(PartingKind::kMissed, right, right.Result(), node);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Parting> FindParting(const Variant& variant, const Observation& seen) {
  for (const WrongSearch& wrong : RunVariant(variant, seen.puzzle)) {
    if (wrong.result.status == Status::kTooLarge || !Explains(wrong.result, seen)) continue;
    const std::optional<Trace> right = Trace::Of(seen.puzzle, TextbookAlgorithm(seen.puzzle));
    if (!right) break;
    const std::optional<Parting> cheat = FirstCheat(*right, wrong.result);
    return cheat ? cheat : FirstMiss(*right, wrong);
  }
  return std::nullopt;
}

}  // namespace maze
