#include "format/arguments.hpp"

#include <array>

#include "format/builders.hpp"

namespace maze::format {
namespace {

class ArgumentReader {
 public:
  ArgumentReader(const Values& values, Attempt& attempt)
      : values_(values), attempt_(attempt), format_(*attempt.format), first_case_(attempt.cases.size()) {}

  bool ReadAll() {
    const std::vector<Value>& all = values_.values;
    for (const Value* value = all.data(); value != all.data() + all.size(); ++value) {
      if (value->passed_on) continue;
      if (value->role >= Role::kAnswer && value->kind == Value::kNumber) {
        if (!TakeAnswer(*value)) return false;
      } else if (IsWhole() && IsLooseAnswer(value)) {
        // Right after a grid of this kind, a number is more likely another judge's K.
        const bool could_be_breaks =
            format_.symbols == "01" && !format_.StatesBreaks() && value->call == call_ && !value->apart;
        if (could_be_breaks) attempt_.Loosen(Fit::kUnlikely);
        answer_ = value;
      } else {
        if (IsWhole() && !Finish()) return false;
        if (!Place(*value)) return false;
        last_ = value;
      }
    }
    if (last_ == nullptr) return true;
    if (IsWhole()) return Finish();
    // What is left after whole cases is a surplus, not the beginning of another.
    if (attempt_.cases.size() > first_case_ && table_ == nullptr) return RaiseSurplus(*first_);
    return RaiseMissing(last_->end);
  }

 private:
  bool IsWhole() const {
    if (table_ == nullptr) return false;
    if (format_.IsGraph()) return traps_ != nullptr && numbers_[0] && numbers_[1] && numbers_[2];
    return !format_.StatesBreaks() || breaks_ != nullptr;
  }

  bool RaiseSurplus(const Value& value) {
    return attempt_.Raise(value.at, value.kind == Value::kNumber ? "extra-number" : "extra-list");
  }

  bool RaiseMissing(const char* at) {
    int given = 0;
    for (const Value* number : numbers_) given += number != nullptr ? 1 : 0;
    if (format_.IsGraph() && given < 3) {
      return attempt_.Raise(table_ != nullptr ? table_->at : at, "missing-ends", -1, given);
    }
    if (table_ == nullptr) return attempt_.Raise(at, "missing-table");
    return attempt_.Raise(at, format_.IsGraph() ? "missing-traps" : "missing-breaks");
  }

  bool TakeAnswer(const Value& value) {
    const bool remark = value.role == Role::kRemark;
    answers_lead_ |= last_ == nullptr && attempt_.cases.size() == first_case_;
    if (remark && !answers_lead_ && !IsWhole()) return true;
    if (answers_lead_ && IsWhole() && answer_ != nullptr && (value.starts_line || remark) && !Finish()) return false;
    if (answer_ != nullptr) return remark || answer_->role == Role::kRemark || RaiseSurplus(value);
    answer_ = &value;
    return true;
  }

  // Whether a bare number after a whole case is its answer, or begins the next case.
  bool IsLooseAnswer(const Value* value) const {
    if (value->kind != Value::kNumber || value->role != Role::kNone || answer_ != nullptr) return false;
    if (value->call != 0) return value->call == call_;
    const Value* end = values_.values.data() + values_.values.size();
    const Value* next = value + 1;
    const bool ends_line = next == end || next->starts_line || next->role == Role::kRemark;
    if (value->named && next != end && value->starts_line) return false;
    if (value->starts_line != ends_line) return ends_line;
    // On lines of their own, or all on one, only the count can tell.
    int run = 0;
    for (next = value; next != end && next->kind == Value::kNumber && next->call == 0 && run < 8; ++next) {
      run += next->role == Role::kRemark ? 0 : 1;
    }
    return next == end || next->call != 0 || run > (format_.IsGraph() ? 3 : 0);
  }

  bool Place(const Value& value) {
    attempt_.passed = value.at;
    if (first_ == nullptr) first_ = &value;
    // A call holds a whole case, and nothing else belongs to it.
    if (first_ != &value && value.call != call_) return call_ != 0 ? RaiseMissing(last_->end) : RaiseSurplus(*first_);
    call_ = value.call;
    const Value** slot = value.kind == Value::kNumber ? NumberSlot(value) : ListSlot(value);
    if (slot == nullptr || *slot != nullptr) {
      const bool next_case = table_ != nullptr && (value.starts_line || value.kind == Value::kNumber);
      return next_case && !IsWhole() && slot == nullptr ? RaiseMissing(value.starts_line ? last_->end : value.at)
                                                        : RaiseSurplus(value);
    }
    *slot = &value;
    return true;
  }

  const Value** NumberSlot(const Value& value) {
    if (format_.IsGraph() && value.role >= Role::kSize && value.role <= Role::kExit) {
      const Value** slot = &numbers_[static_cast<int>(value.role) - static_cast<int>(Role::kSize)];
      // A name outranks a place.
      if (*slot != nullptr && (*slot)->role == Role::kNone) {
        const Value** free = FreeNumber(3);
        if (free != nullptr) std::swap(*free, *slot);
      }
      return slot;
    }
    if (format_.StatesBreaks() && (value.role == Role::kBreaks || (table_ != nullptr && value.role == Role::kNone))) {
      return &breaks_;
    }
    if (value.role > Role::kSize || (table_ != nullptr && !value.named)) return nullptr;
    if (format_.IsGraph()) return FreeNumber(3);
    // A grid's size may be stated, and is then checked.
    const Value** slot = FreeNumber(2);
    if (slot == nullptr && format_.header.contains(field::kBreaks)) return &breaks_;
    return format_.layout != Layout::kArguments || attempt_.asked || value.named ? slot : nullptr;
  }

  const Value** FreeNumber(int among) {
    for (int i = 0; i < among; ++i) {
      if (numbers_[i] == nullptr) return &numbers_[i];
    }
    return nullptr;
  }

  const Value** ListSlot(const Value& value) {
    const bool table = value.kind == Value::kTable || value.rows > 1;
    if (!format_.IsGraph()) return table ? &table_ : nullptr;
    if (value.quoted) return nullptr;
    // vector<int>({2}) only wraps its list.
    const bool list = !table || (value.rows == 1 && *value.at == '(');
    if (list && (value.role == Role::kTraps || (table_ != nullptr && value.role != Role::kTable))) return &traps_;
    if (table ? value.role != Role::kTraps : values_.Numbers(value, 0).empty()) {
      return table_ != nullptr && value.starts_line ? nullptr : &table_;
    }
    return !table && value.named && value.role != Role::kTable ? &traps_ : nullptr;
  }

  static Number AsNumber(const Value* value) { return {value->at, value->number}; }

  bool Finish() {
    attempt_.passed = table_->at;
    if (!(format_.IsGraph() ? BuildGraph() : BuildGrid())) return false;
    Case& added = attempt_.cases.back();
    if (answer_ != nullptr) added.expected.assign(answer_->at, answer_->end);
    added.number = static_cast<int>(attempt_.cases.size() - first_case_);
    numbers_ = {};
    table_ = traps_ = breaks_ = answer_ = first_ = last_ = nullptr;
    return true;
  }

  bool BuildGraph() {
    attempt_.committed = attempt_.shaped = true;
    attempt_.passed = last_->end;
    GraphBuilder graph(attempt_);
    const std::uint32_t roads = table_->kind == Value::kList && table_->rows == 1 ? 0 : table_->rows;
    if (!graph.Set(field::kSize, AsNumber(numbers_[0])) || !graph.Set(field::kStart, AsNumber(numbers_[1])) ||
        !graph.Set(field::kExit, AsNumber(numbers_[2])) || !graph.Set(field::kRoads, {table_->at, roads})) {
      return false;
    }
    for (std::uint32_t row = 0; row < roads; ++row) {
      const char* at = values_.RowAt(*table_, row);
      const auto road = values_.Numbers(*table_, row);
      if (road.size() != 3) return attempt_.Raise(at, "road-size", 3, static_cast<int>(road.size()));
      if (graph.AddRoad({{{at, road[0]}, {at, road[1]}, {at, road[2]}}})) continue;
      return graph.AddRoad({values_.Exact(at, 0), values_.Exact(at, 1), values_.Exact(at, 2)});
    }
    const char* at = values_.RowAt(*traps_, 0);
    for (std::size_t i = 0; const std::int32_t room : values_.Numbers(*traps_, 0)) {
      if (!graph.AddTrap({at, room})) return graph.AddTrap(values_.Exact(at, i));
      ++i;
    }
    return graph.Finish(at);
  }

  bool BuildGrid() {
    const bool listed = format_.layout == Layout::kArguments;
    if (table_->quoted == listed) {
      if (!attempt_.asked) return attempt_.Mismatch(table_->at, listed ? "needs-arguments" : "needs-lines");
      attempt_.Loosen(Fit::kForeign);
    } else if (listed) {
      attempt_.committed = attempt_.shaped = true;
    } else if (numbers_[format_.IsSquare() ? 0 : 1] == nullptr) {
      attempt_.Loosen(Fit::kLoose);
    }

    GridBuilder grid(attempt_);
    const std::string_view sizes = numbers_[1] == nullptr ? "n" : format_.header.starts_with("wh") ? "wh" : "hw";
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      if (numbers_[i] != nullptr && !grid.Set(sizes[i], AsNumber(numbers_[i]))) return false;
    }
    for (std::uint32_t row = 0; row < table_->rows; ++row) {
      const char* at = attempt_.passed = values_.RowAt(*table_, row);
      if (table_->quoted) {
        if (!grid.AddRow({at, at + values_.rows[table_->first_row + row].end})) return false;
        continue;
      }
      const auto numbers = values_.Numbers(*table_, row);
      const std::size_t cells = grid.AddCells(numbers);
      if (cells < numbers.size()) return attempt_.Raise(values_.Exact(at, cells).at, "bad-cell");
      if (!grid.EndRow(at)) return false;
    }
    const char* first = values_.RowAt(*table_, 0);
    if (!table_->quoted) first = values_.Exact(first, 0).at;
    attempt_.passed = last_->end;
    return (breaks_ == nullptr || grid.Set(field::kBreaks, AsNumber(breaks_))) && grid.Finish(first, table_->end);
  }

  const Values& values_;
  Attempt& attempt_;
  const Format& format_;
  std::size_t first_case_;

  bool answers_lead_ = false;  // Each stands before its case.

  // The case being filled.
  std::array<const Value*, 3> numbers_{};  // Rooms, start and exit; or a grid's size.
  const Value* table_ = nullptr;
  const Value* traps_ = nullptr;
  const Value* breaks_ = nullptr;
  const Value* answer_ = nullptr;
  const Value* first_ = nullptr;
  const Value* last_ = nullptr;
  int call_ = 0;
};

}  // namespace

bool ReadArguments(const Values& values, Attempt& attempt) {
  if (values.fault.at != nullptr) {
    static_cast<Fault&>(attempt) = values.fault;
    return false;
  }
  if (attempt.format->IsGraph() && !attempt.format->HasTraps() && !values.values.empty()) {
    return attempt.Mismatch(values.values[0].at, "needs-lines");
  }
  return ArgumentReader(values, attempt).ReadAll();
}

}  // namespace maze::format
