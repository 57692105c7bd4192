#include "format/values.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "format/syntax.hpp"
#include "puzzle/limits.hpp"

namespace maze::format {
namespace {

// More loose numbers in a row than any format takes. Past it, a list keeps no Value for each.
constexpr std::size_t kLooseNumbers = 16;
constexpr std::size_t kMostValues = limits::kCases * kLooseNumbers;
// How far back a variable is looked for.
constexpr std::size_t kVariables = 256;

// An open bracket, or the text itself.
struct Group {
  const char* at = nullptr;
  char closer = '\0';
  Callee callee = Callee::kNone;
  Value header;  // The name and spacing that stood before it.
  std::size_t first_value = 0;
  std::uint32_t first_number = 0;
  std::size_t numbers = 0;        // Loose numbers since anything else.
  const char* junk = nullptr;     // The first thing that no list may hold.
  const char* unknown = nullptr;  // The first argument that is a word without a value.
  bool mixed = false;             // It holds something named, or a table.
};

class ValueScanner {
 public:
  explicit ValueScanner(Scanner input) : in_(input), begin_(input.at) {
    groups_.emplace_back();
    out_.end = input.end;
  }

  Values Scan() {
    StartLine();
    while (!in_.AtEnd() && Step()) {
    }
    if (groups_.size() > 1 && out_.fault.at == nullptr) out_.fault.Raise(Top().at, "unclosed-bracket");
    EndStatement();
    return std::move(out_);
  }

 private:
  Group& Top() { return groups_.back(); }
  std::vector<Value>& All() { return out_.values; }
  std::size_t Held() { return All().size() - Top().first_value; }
  bool Stray(const char* at) { return out_.fault.Raise(at, "stray-character"); }

  void Junk(const char* at) {
    if (Top().junk == nullptr) Top().junk = at;
  }

  bool Step() {
    const char c = *in_.at;
    if (c == ' ' || c == '\t') {
      next_.apart |= c == '\t';
      ++in_.at;
      return true;
    }
    if (in_.AtComment()) return Comment();
    if (c == '\n') return LineBreak();
    const char before = std::exchange(last_, c);
    const std::string_view word = std::exchange(word_, {});
    if (in_.AtNumber() && (c != '.' || word.empty())) return TakeNumber(word, before);
    if (IsLetter(c)) return Word(word, before);
    if (in_.At(kOpeners)) return Open(word);
    if (in_.At(kClosers)) return Close(before);
    if (in_.At(kQuotes)) return Quote();
    return Symbol(word, before);
  }

  bool LineBreak() {
    ++in_.at;
    next_.apart |= next_.starts_line;
    next_.starts_line = true;
    if (Top().closer != ')' && last_ != ',' && last_ != '=') EndStatement();
    StartLine();
    return true;
  }

  // Skips a sentence. A line of nothing but names heads the columns of a table.
  void StartLine() {
    if (groups_.size() > 1 || last_ == '=') return;
    const Scanner line = in_.Line();
    std::vector<std::string_view> names = ColumnNames(line);
    if (!names.empty()) {
      columns_ = std::move(names);
    } else if (!IsProse(line) || IsAnyWord(line.Past(kSpaces).TakeWord(), kParameterLines)) {
      return;
    }
    in_.at = line.end;
  }

  // Gives a statement's values the names that came before them: `n, k = 3, 1`, or a table's columns.
  void EndStatement() {
    const std::vector<std::string_view>& names = targets_.size() > 1 ? targets_ : columns_;
    std::size_t count = All().size() - std::min(statement_, All().size());
    if (count > 0 && All().back().role == Role::kRemark) --count;
    for (std::size_t i = 0; i < count && count == names.size(); ++i) {
      Value& value = All()[statement_ + i];
      if (value.named || value.call != 0) continue;
      value.name = names[i];
      value.role = RoleOf(names[i]);
    }
    if (groups_.size() == 1 || Top().mixed) {
      targets_.clear();
      statement_ = All().size();
    }
    if (next_.role == Role::kNone) next_.named = false;
    typed_ = {};
  }

  bool Comment() {
    const char* at = in_.at;
    const std::string_view answer = RemarkedAnswer(in_.TakeComment(), last_ == ')' || last_ == ';');
    if (answer.empty() || (groups_.size() > 1 && !Top().mixed)) return true;
    // Numbers over the cases, beginning with the first, count them.
    const bool own_line = next_.starts_line || All().empty();
    counts_cases_ |= All().empty() && answer == "1";
    if (own_line && counts_cases_ && !Mentions({at, answer.data()}, "ans expect 답 ")) return true;
    All().push_back({.role = Role::kRemark, .at = answer.data(), .end = answer.data() + answer.size()});
    return All().size() < kMostValues || out_.fault.TooLarge(at, "too-many-cases", limits::kCases);
  }

  bool Symbol(std::string_view word, char before) {
    const char* at = in_.at++;
    const char c = *at;
    if (c == ',') {
      if (IsAnyOf(before, ",[{")) Junk(at);
      if (!word.empty() && !next_.named && targets_.size() < kLooseNumbers) targets_.push_back(word);
      return true;
    }
    if (c == '<' && !word.empty() && SkipTypeArguments(in_)) {
      word_ = word;
      return true;
    }
    const bool qualifies = c == '.' || c == '!' || (c == ':' && (in_.Peek() == ':' || before == ':'));
    if (qualifies && (!word.empty() || before == ':')) {
      if (c == '!') word_ = word;
      return true;
    }
    if (c == '&' && in_.At("[")) return true;
    Junk(at);
    next_.apart |= c == '|';
    if (c == ';' && Top().closer != ')') EndStatement();
    if (c == '=' && (before == '=' || in_.At("=>"))) {
      last_ = '>';
      in_.Skip("=>");
    } else if (c == '=' || (IsAnyOf(c, ":>") && !word.empty())) {
      Name(word, c);
    }
    const bool free = IsAnyOf(c, "@$?~^%&") && !IsLetter(in_.Peek()) && word.empty() && in_.Peek() != c && before != c;
    return !(free || static_cast<unsigned char>(c) < ' ') || (!out_.has_list && All().empty()) || Stray(at);
  }

  void Name(std::string_view word, char sign) {
    // In `roads: List[int] =` and `var roads []int =`, the last word is only a type.
    if (sign == '=' && !typed_.empty() && RoleOf(word) == Role::kNone) word = typed_;
    typed_ = sign == ':' ? word : std::string_view();
    if (word.empty()) return;
    if (sign == '=' && !targets_.empty() && statement_ == All().size()) return targets_.push_back(word);
    targets_.clear();
    next_.name = word;
    next_.role = RoleOf(word);
    next_.named = true;
  }

  bool Word(std::string_view previous, char before) {
    const char* at = in_.at;
    word_ = in_.TakeWord();
    if (previous == "var") typed_ = word_;
    if (IsAnyWord(word_, "explanation ") || (IsAnyWord(word_, "def ") && groups_.size() == 1)) in_.at = in_.Line().end;
    const Scanner after = in_.Past(kWhitespace);
    const bool builds = after.At("([{<.!:") || word_ == "new" || previous == "new";
    if (!builds) Junk(at);
    const bool argument = IsAnyOf(before, "(,=:") && after.At(",)");
    if (!argument) return true;
    if (Top().closer == ')') {
      for (std::size_t i = Top().first_value, left = kVariables; i-- > 0 && left-- > 0;) {
        if (All()[i].name == word_ && All()[i].call == 0) return PassOn(i);
      }
    }
    if (groups_.size() == 1 && statement_ < All().size() && before == ',') return Stray(at);
    if (Top().unknown == nullptr && !next_.named) Top().unknown = at;
    return true;
  }

  bool PassOn(std::size_t variable) {
    Value value = All()[variable];
    All()[variable].passed_on = true;
    value.passed_on = false;
    // As an argument its place says what it is for, whatever it is called.
    if (value.role == Role::kAnswer) next_.role = Role::kAnswer;
    word_ = {};
    Top().mixed = true;
    return Push(value, std::exchange(next_, {}));
  }

  bool Quote() {
    const char* at = in_.at++;
    const Quoted quoted = ClassifyString(in_, *at);
    if (quoted.kind == Quoted::kData) return true;
    const Scanner inside{in_.at, quoted.end};
    in_.at = quoted.end + 1;
    if (quoted.kind == Quoted::kWords) {
      word_ = inside.Rest();
      Junk(at + 1);
      return true;
    }
    // In a row of a table, or on its own, "12" is a number.
    const Group& group = Top();
    const bool lists = groups_.size() > 1 && (group.closer != ')' || group.callee != Callee::kFunction);
    const Group& outer = groups_[groups_.size() - (lists ? 2 : 1)];
    const bool in_table = lists && outer.at != nullptr && outer.closer != ')' && !outer.mixed && !group.header.named;
    Scanner digits = inside;
    if (inside.Past("0123456789").AtEnd() && (!lists || in_table || inside.end - inside.at == 1)) {
      Number number;
      return out_.fault.Check(digits.TakeNumber(number)) && PushNumber(number, digits.at);
    }
    if (!lists) return true;
    out_.has_table = true;
    return PushRow({.quoted = true, .at = inside.at}, inside.end - inside.at, std::exchange(next_, {}));
  }

  bool TakeNumber(std::string_view word, char before) {
    Number number;
    if (!out_.fault.Check(in_.TakeNumber(number))) return false;
    if (const char* sign = OperatorAhead(in_)) return Stray(sign);
    if (!next_.named && !word.empty()) next_.role = RoleOf(word);
    if (before == '>' && next_.role == Role::kNone && out_.has_table) next_.role = Role::kAnswer;
    return PushNumber(number, in_.at);
  }

  bool PushNumber(Number number, const char* end) {
    using Limits = std::numeric_limits<std::int32_t>;
    Group& group = Top();
    const bool after_rows = Held() == 1 && All().back().kind != Value::kNumber && !group.mixed;
    if (after_rows && groups_.size() > 1 && group.closer != ')' && !next_.named) {
      return out_.fault.Raise(number.at, "outside-row");
    }
    out_.numbers.push_back(
        static_cast<std::int32_t>(std::clamp<std::int64_t>(number.value, Limits::min(), Limits::max())));
    if (++group.numbers > kLooseNumbers) {
      next_ = {};
      return groups_.size() > 1 || out_.fault.Raise(number.at, "extra-number");
    }
    return Push({.at = number.at, .end = end, .number = number.value}, std::exchange(next_, {}));
  }

  bool Push(Value value, const Value& header) {
    value.role = header.role;
    value.name = header.name;
    value.named = header.named;
    value.starts_line = header.starts_line;
    value.apart = header.apart;
    Group& group = Top();
    group.mixed |= value.named || value.kind == Value::kTable;
    if (value.kind != Value::kNumber) {
      if (group.numbers > kLooseNumbers) return out_.fault.Raise(group.at, "unclosed-bracket");
      group.numbers = 0;
    }
    All().push_back(value);
    return All().size() < kMostValues || out_.fault.TooLarge(value.at, "too-many-cases", limits::kCases);
  }

  // Rows that follow one another share one Value.
  bool PushRow(Value row, std::size_t end, const Value& header) {
    out_.has_list = true;
    row.kind = Value::kList;
    row.rows = 1;
    row.first_row = static_cast<std::uint32_t>(out_.rows.size());
    row.end = in_.at;
    out_.rows.push_back({row.at, static_cast<std::uint32_t>(end)});

    const Group& group = Top();
    if (Held() == 0 || header.named || group.mixed) return Push(row, header);
    Value& last = All().back();
    const bool follows = last.kind == Value::kList && last.quoted == row.quoted &&
                         last.first_row + last.rows == row.first_row &&
                         (row.quoted || out_.rows[row.first_row - 1].end == row.first_number);
    const bool filled = row.quoted || end > row.first_number;
    if (follows && (groups_.size() > 1 ? Held() == 1 : filled && last.first_number < row.first_number)) {
      ++last.rows;
      last.end = in_.at;
      out_.has_table = true;
      return true;
    }
    // Numbers and then a row: the row before was never closed.
    const bool in_row = groups_.size() > 1 && group.closer != ')' && last.kind == Value::kNumber && filled;
    return in_row ? out_.fault.Raise(group.at, "unclosed-bracket") : Push(row, header);
  }

  bool Open(std::string_view word) {
    const char* at = in_.at;
    const auto first_number = static_cast<std::uint32_t>(out_.numbers.size());
    if (*at == '[' && (!word.empty() || !IsDigit(in_.Peek(1)) || groups_.size() == 1)) {
      const bool attached = !word.empty() && at != begin_ && !IsAnyOf(at[-1], " \t\n!");
      const Brackets brackets = SkipType(in_, attached, !word.empty() && RoleOf(word) == Role::kNone && at[-1] != '!');
      if (brackets == Brackets::kEmptyList) {
        return PushRow({.at = at, .first_number = first_number}, first_number, std::exchange(next_, {}));
      }
      if (brackets == Brackets::kType) {
        word_ = word;
        last_ = ']';
        return true;
      }
    }
    if (std::ssize(groups_) > limits::kNesting) return out_.fault.TooLarge(at, "too-deep", limits::kNesting);
    const Callee callee = *at == '(' ? CalleeOf(word) : Callee::kNone;
    if (!next_.named && !word.empty() && callee != Callee::kFunction) {
      next_.name = word;
      next_.role = RoleOf(word);
    }
    out_.has_table |= groups_.size() > 1 && Top().closer != ')' && *at != '(' && Held() == 0;
    const char closer = *at == '(' ? ')' : static_cast<char>(*at + 2);
    if (*at != '(' && targets_.size() < 2 && TakePlainRow(in_, closer, out_.numbers)) {
      last_ = closer;
      return PushRow({.at = at, .first_number = first_number}, out_.numbers.size(), std::exchange(next_, {}));
    }
    ++in_.at;
    groups_.push_back({at, closer, callee, std::exchange(next_, {}), All().size(), first_number});
    return true;
  }

  bool Close(char before) {
    const char* at = in_.at++;
    if (*at != Top().closer) {
      const bool opened = std::ranges::find(groups_, *at, &Group::closer) != groups_.end();
      return opened ? out_.fault.Raise(Top().at, "unclosed-bracket") : out_.fault.Raise(at, "unopened-bracket");
    }
    const Group group = Top();
    const std::size_t held = Held();
    groups_.pop_back();
    next_ = {};
    const bool round = group.closer == ')';
    const bool all_numbers = !group.mixed && held == std::min(group.numbers, kLooseNumbers);
    const bool spread = targets_.size() > 1 && held == targets_.size() && group.first_value == statement_;
    if (all_numbers && !spread) {
      const bool builds = group.callee >= Callee::kList;
      const bool empty_list =
          group.junk == nullptr && (!round || builds || (group.callee == Callee::kNone && out_.has_table));
      if (held == 0 ? empty_list : !round || builds || held > 1 || before == ',') return CloseList(group);
    } else if (held == 1 && !group.mixed && All().back().kind == Value::kList && group.callee != Callee::kFunction) {
      if (group.junk != nullptr) return Stray(group.junk);
      Value table = All().back();
      All().pop_back();
      table.kind = Value::kTable;
      table.at = group.at;
      table.end = in_.at;
      out_.has_table = true;
      return Push(table, group.header);
    }
    return held == 0 || Ungroup(group);
  }

  bool CloseList(const Group& group) {
    if (group.junk != nullptr) return Stray(group.junk);
    if (group.callee == Callee::kSized && group.numbers > 0) {
      // vector<int>(0) is empty. Any other size would have to be evaluated.
      if (group.numbers > 1 || out_.numbers.back() != 0) return Stray(group.at);
      out_.numbers.pop_back();
    }
    All().resize(group.first_value);
    return PushRow({.at = group.at, .first_number = group.first_number}, out_.numbers.size(), group.header);
  }

  // The group's values become those of the group around it.
  bool Ungroup(const Group& group) {
    if (group.numbers > kLooseNumbers) return out_.fault.Raise(All().back().at, "extra-number");
    const std::span<Value> held = std::span(All()).subspan(group.first_value);
    if (held.size() == 1 && group.callee != Callee::kFunction && !held[0].named) {
      const Value only = held[0];
      All().pop_back();
      Top().numbers += only.kind == Value::kNumber ? 1 : 0;
      return Push(only, group.header);
    }
    Top().mixed = true;
    held[0].starts_line |= group.header.starts_line;
    bool takes_table = false;
    for (const Value& value : held) takes_table |= value.kind != Value::kNumber && value.call == 0;
    if (group.callee != Callee::kFunction || !takes_table) return true;

    if (group.unknown != nullptr) return out_.fault.Raise(group.unknown, "unknown-name");
    ++calls_;
    for (Value& value : held) value.call = value.call == 0 ? calls_ : value.call;
    // In assertEquals(7, solution(...)) the answer comes first.
    if (group.first_value == statement_ + 1) {
      Value answer = All()[statement_];
      if (answer.kind != Value::kNumber || (answer.named && answer.role != Role::kAnswer)) return true;
      answer.role = Role::kAnswer;
      All()[statement_].passed_on = true;
      All().push_back(answer);
    }
    return true;
  }

  // A line that begins so is a value, though it may read like a sentence.
  static constexpr const char* kParameterLines = "assert ";

  Scanner in_;
  const char* begin_;
  Values out_;
  std::vector<Group> groups_;
  Value next_;              // The name and spacing that the next value gets.
  char last_ = '\n';        // The first character of the last token.
  std::string_view word_;   // The last token, if it was a word.
  std::string_view typed_;  // A name whose type follows it.
  std::vector<std::string_view> targets_;
  std::vector<std::string_view> columns_;
  std::size_t statement_ = 0;  // Its first value.
  int calls_ = 0;
  bool counts_cases_ = false;
};

}  // namespace

std::span<const std::int32_t> Values::Numbers(const Value& value, std::uint32_t row) const {
  const std::uint32_t first = row == 0 ? value.first_number : rows[value.first_row + row - 1].end;
  return {numbers.data() + first, rows[value.first_row + row].end - first};
}

Number Values::Exact(const char* row, std::size_t index) const {
  Number number{row, 0};
  Scanner in{row, end};
  for (++index; index > 0 && !in.AtEnd();) {
    if (in.AtComment()) {
      in.TakeComment();
    } else if (in.AtNumber()) {
      in.TakeNumber(number);
      --index;
    } else if (in.TakeWord().empty()) {
      ++in.at;
    }
  }
  return number;
}

Values ScanValues(Scanner input) { return ValueScanner(input).Scan(); }

}  // namespace maze::format
