#include "trace/trace.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

namespace maze {
namespace {

using enum EventKind;

constexpr int kNever = std::numeric_limits<int>::max();

int CountUpTo(const std::vector<int>& steps, int step) {
  return static_cast<int>(std::ranges::upper_bound(steps, step) - steps.begin());
}

}  // namespace

std::optional<Trace> Trace::Of(Puzzle puzzle, Algorithm algorithm) {
  auto boxed = std::make_unique<const Puzzle>(std::move(puzzle));
  std::optional<Recording> recording = Record(*boxed, algorithm);
  if (!recording) return std::nullopt;
  return Trace(std::move(boxed), std::move(*recording));
}

Trace::Trace(std::unique_ptr<const Puzzle> puzzle, Recording recording)
    : puzzle_(std::move(puzzle)), recording_(std::move(recording)) {
  IndexEvents();
  IndexLayers();
}

void Trace::IndexEvents() {
  const std::size_t nodes = Result().nodes.size();
  for (auto* index : {&push_steps_, &leaving_order_, &pop_steps_}) index->reserve(nodes);
  replaced_by_.assign(nodes, kNever);

  for (int step = 0; const LoggedEvent event : recording_.log) {
    if (event.kind == kStart || event.kind == kRelaxed) {
      if (event.kind == kRelaxed && event.node != kNoNode) replaced_by_[event.node] = effort_.pushes;
      push_steps_.push_back(step);
      ++effort_.pushes;
      effort_.largest_queue = std::max<int>(effort_.largest_queue, push_steps_.size() - pop_steps_.size());
    } else if (event.kind == kPop || event.kind == kStale) {
      pop_steps_.push_back(step);
      leaving_order_.push_back(event.node);
      effort_.settled += event.kind == kPop ? 1 : 0;
    }
    ++step;
  }
  leaving_order_.insert(leaving_order_.end(), recording_.left_waiting.begin(), recording_.left_waiting.end());
  turn_.resize(nodes);
  for (int turn = 0; const int node : leaving_order_) turn_[node] = turn++;
}

void Trace::IndexLayers() {
  std::unordered_set<std::uint32_t> seen;
  for (int index = 0; const Node& node : Result().nodes) {
    const bool crossed = node.parent == kNoNode || NodeAt(node.parent).state.memory != node.state.memory;
    if (crossed && seen.insert(node.state.memory).second) layers_.push_back({node.state.memory, index});
    ++index;
  }
}

std::vector<Move> Trace::MovesFrom(State state) const {
  return std::visit([&](const auto& space) { return maze::MovesFrom(space, state); }, recording_.space);
}

std::vector<int> Trace::Traps() const {
  const auto* space = std::get_if<TrapSpace>(&recording_.space);
  return space != nullptr ? space->Traps() : std::vector<int>();
}

bool Trace::IsSprung(int room, std::uint32_t mask) const {
  return (std::get_if<TrapSpace>(&recording_.space)->Bit(room) & mask) != 0;
}

std::vector<std::uint8_t> Trace::TurnedRoads(std::uint32_t mask) const {
  const auto& space = *std::get_if<TrapSpace>(&recording_.space);
  std::vector<std::uint8_t> turned;
  for (const Road& road : std::get_if<TrapGraph>(puzzle_.get())->roads) turned.push_back(space.IsTurned(road, mask));
  return turned;
}

Moment Trace::At(int step) const {
  step = std::clamp(step, 0, Steps() - 1);
  return {step, CountUpTo(push_steps_, step), CountUpTo(pop_steps_, step)};
}

Event Trace::EventAt(Moment moment) const {
  const LoggedEvent logged = recording_.log[moment.step];
  Event event{logged.kind, moment.pops == 0 ? 0 : leaving_order_[moment.pops - 1]};
  if (logged.kind == kStale) {
    event.rival = event.node;
    while (IsStale(event.rival, moment)) event.rival = replaced_by_[event.rival];
  } else if (logged.kind == kBlocked || logged.kind == kRelaxed || logged.kind == kNotBetter) {
    event.rival = logged.node;
    event.move = MovesFrom(NodeAt(event.node).state)[moment.step - StepOfPop(event.node) - 1];
  }
  return event;
}

int Trace::PreviousPop(Moment moment) const {
  const int earlier = CountUpTo(pop_steps_, moment.step - 1);
  return earlier == 0 ? 0 : pop_steps_[earlier - 1];
}

int Trace::NextPop(Moment moment) const {
  return moment.pops < std::ssize(pop_steps_) ? pop_steps_[moment.pops] : Steps() - 1;
}

std::span<const Layer> Trace::Layers(Moment moment) const {
  return {layers_.begin(), std::ranges::lower_bound(layers_, moment.pushes, {}, &Layer::first_node)};
}

}  // namespace maze
