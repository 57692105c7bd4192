#include "format/brackets.hpp"

#include <algorithm>
#include <limits>

namespace maze::format {
namespace {

constexpr std::size_t kMostValues = limits::kCases * kLooseNumbers;

}  // namespace

void Brackets::Junk(const char* at) {
  if (Top().junk == nullptr) Top().junk = at;
}

bool Brackets::Stray(const char* at) { return out.fault.Raise(at, "stray-character"); }

bool Brackets::Push(Value value, const Tag& tag) {
  static_cast<Tag&>(value) = tag;
  Group& group = Top();
  group.mixed |= tag.named || value.kind == Value::kTable;
  out.has_table |= value.kind == Value::kTable;
  if (value.kind != Value::kNumber) {
    if (group.numbers > kLooseNumbers) return out.fault.Raise(group.at, "unclosed-bracket");
    group.numbers = 0;
  }
  out.values.push_back(value);
  return out.values.size() < kMostValues || out.fault.TooLarge(value.at, "too-many-cases", limits::kCases);
}

bool Brackets::PushNumber(Number number, const char* end, const Tag& tag) {
  using Int = std::numeric_limits<std::int32_t>;
  Group& group = Top();
  const bool after_rows = Held() == 1 && out.values.back().kind == Value::kList && !group.mixed;
  if (after_rows && depth > 0 && !group.IsRound() && !tag.named) return out.fault.Raise(number.at, "outside-row");
  out.numbers.push_back(static_cast<std::int32_t>(std::clamp<std::int64_t>(number.value, Int::min(), Int::max())));
  if (++group.numbers > kLooseNumbers) return depth > 0 || out.fault.Raise(number.at, "extra-number");
  return Push({.at = number.at, .end = end, .number = number.value}, tag);
}

bool Brackets::PushRow(Scanner text, std::uint32_t first_number, const Tag& tag, bool quoted) {
  const auto index = static_cast<std::uint32_t>(out.rows.size());
  const auto end = static_cast<std::uint32_t>(quoted ? text.end - text.at : out.numbers.size());
  out.rows.push_back({text.at, end});
  out.has_list = true;
  out.has_table |= quoted;

  const Group& group = Top();
  if (Held() > 0 && !tag.named && !group.mixed) {
    // Rows that follow one another share one Value.
    Value& last = out.values.back();
    const bool follows = last.kind == Value::kList && last.quoted == quoted && last.first_row + last.rows == index &&
                         (quoted || out.rows[index - 1].end == first_number);
    const bool filled = end > first_number;
    if (follows && (quoted || (depth > 0 ? Held() == 1 : filled && last.first_number < first_number))) {
      ++last.rows;
      last.end = text.end;
      return out.has_table = true;
    }
    // Numbers and then a row: the row before was never closed.
    if (depth > 0 && !group.IsRound() && last.kind == Value::kNumber && filled && !quoted) {
      return out.fault.Raise(group.at, "unclosed-bracket");
    }
  }
  Value row{.kind = Value::kList, .quoted = quoted, .at = text.at, .end = text.end};
  row.first_number = first_number;
  row.first_row = index;
  row.rows = 1;
  return Push(row, tag);
}

bool Brackets::Open(const char* at, Callee callee, const Tag& tag) {
  if (depth == limits::kNesting) return out.fault.TooLarge(at, "too-deep", limits::kNesting);
  groups[++depth] = {at, CloserOf(*at), callee, tag, out.values.size(), static_cast<std::uint32_t>(out.numbers.size())};
  return true;
}

bool Brackets::Close(const char* at, bool after_comma, bool spread) {
  if (*at != Top().closer) {
    for (int i = 1; i < depth; ++i) {
      if (groups[i].closer == *at) return out.fault.Raise(Top().at, "unclosed-bracket");
    }
    return out.fault.Raise(at, "unopened-bracket");
  }
  const std::size_t held = Held();
  const Group& group = groups[depth--];
  if (!group.mixed && held == std::min(group.numbers, kLooseNumbers) && !spread) {
    const bool lists = !group.IsRound() || group.callee >= Callee::kList;
    const bool empty_list = group.junk == nullptr && (lists || (group.callee == Callee::kNone && out.has_table));
    if (held == 0 ? empty_list : lists || held > 1 || after_comma) return CloseList(group, at + 1);
  } else if (held == 1 && !group.mixed && out.values.back().kind == Value::kList && group.callee != Callee::kFunction) {
    if (group.junk != nullptr) return Stray(group.junk);
    Value table = out.values.back();
    out.values.pop_back();
    table.kind = Value::kTable;
    table.at = group.at;
    table.end = at + 1;
    return Push(table, group.tag);
  }
  if (held == 0) Junk(group.at);
  return held == 0 || Ungroup(group);
}

bool Brackets::CloseList(const Group& group, const char* end) {
  if (group.junk != nullptr) return Stray(group.junk);
  if (group.callee == Callee::kSized && group.numbers > 0) {
    // vector<int>(0) is empty. Any other size would have to be evaluated.
    if (group.numbers > 1 || out.numbers.back() != 0) return Stray(group.at);
    out.numbers.pop_back();
  }
  while (out.values.size() > group.first_value) out.values.pop_back();
  return PushRow({group.at, end}, group.first_number, group.tag);
}

// The group's values become those of the group around it.
bool Brackets::Ungroup(const Group& group) {
  if (group.numbers > kLooseNumbers) return out.fault.Raise(out.values.back().at, "extra-number");
  Value& first = out.values[group.first_value];
  const bool calls_function = group.callee == Callee::kFunction;
  if (&first == &out.values.back() && !first.named && (!calls_function || first.kind == Value::kNumber)) {
    const Value only = first;
    out.values.pop_back();
    Tag tag = group.tag;
    if (only.kind == Value::kNumber) ++Top().numbers;
    if (calls_function) {
      // A function of one number cannot be evaluated. After a case it states the answer: toBe(7).
      const bool in_case = depth > 0 && out.values.size() > statement && out.values.back().call == 0;
      if (tag.named || in_case) return Stray(group.at);
      if (out.values.size() <= statement) return true;
      tag.role = Role::kAnswer;
    }
    return Push(only, tag);
  }
  Top().mixed = true;
  first.starts_line |= group.tag.starts_line;
  return !calls_function || EndCall(group);
}

bool Brackets::EndCall(const Group& group) {
  const std::span<Value> held = std::span(out.values).subspan(group.first_value);
  const auto is_own_list = [](const Value& value) { return value.kind != Value::kNumber && value.call == 0; };
  if (std::ranges::none_of(held, is_own_list)) return true;
  if (group.unknown != nullptr) return out.fault.Raise(group.unknown, "unknown-name");
  ++calls;
  for (Value& value : held) value.call = value.call == 0 ? calls : value.call;

  // In assertEquals(7, solution(...)) the answer comes first.
  if (group.first_value != statement + 1) return true;
  Value answer = out.values[statement];
  if (answer.kind != Value::kNumber || (answer.named && answer.role != Role::kAnswer)) return true;
  answer.role = Role::kAnswer;
  out.values[statement].passed_on = true;
  out.values.push_back(answer);
  return true;
}

}  // namespace maze::format
