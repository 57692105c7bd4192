#include "format/values.hpp"

#include <utility>

#include "format/brackets.hpp"
#include "format/syntax.hpp"

namespace maze::format {
namespace {

// How far back a variable is looked for.
constexpr std::size_t kVariables = 256;

// Goes through the tokens, gives each value its name, and leaves its shape to Brackets.
class ValueScanner {
 public:
  ValueScanner(Scanner input, Values& out) : in_(input), out_(out), brackets_{out} {}

  void Scan() {
    StartLine();
    bool sound = true;
    while (sound && !in_.AtEnd()) sound = Step();
    if (sound && brackets_.depth > 0) out_.fault.Raise(Top().at, "unclosed-bracket");
    EndStatement();
    // Beside calls, a constant that none of them uses is no input.
    for (Value& value : out_.values) {
      const bool constant = value.named && value.role == Role::kNone && value.call == 0 && value.kind != Value::kTable;
      value.passed_on |= constant && brackets_.calls > 0;
    }
  }

 private:
  Group& Top() { return brackets_.Top(); }
  bool InStatement() const { return brackets_.statement < out_.values.size(); }
  Tag TakeTag() { return std::exchange(tag_, {}); }
  std::uint32_t NumberCount() const { return static_cast<std::uint32_t>(out_.numbers.size()); }

  void Name(Tag& tag, std::string_view name) {
    tag.name = name;
    tag.role = RoleOf(name);
  }

  bool Step() {
    const char c = *in_.at;
    if (c == ' ' || c == '\t' || c == '\n') {
      ++in_.at;
      tag_.apart |= c == '\t';
      if (c == '\n') BreakLine();
      return true;
    }
    // The way of nearly every row of a large table.
    if (c == ',' && (last_ == ']' || last_ == '}') && word_.empty()) {
      last_ = *in_.at++;
      return true;
    }
    if (in_.AtComment()) return Comment();
    const char before = std::exchange(last_, c);
    const std::string_view word = std::exchange(word_, {});
    if (c == '[' || c == '{' || c == '(') return Open(word);
    if (in_.AtNumber() && (c != '.' || word.empty())) return TakeNumber(word, before);
    if (IsLetter(c)) return Word(word, before);
    if (in_.At(kClosers)) return Close(before);
    if (in_.At(kQuotes)) return Quote();
    return Symbol(word, before);
  }

  void BreakLine() {
    tag_.apart |= tag_.starts_line;
    tag_.starts_line = true;
    quote_ = '\0';
    if (!Top().IsRound() && last_ != ',' && last_ != '=') EndStatement();
    StartLine();
  }

  // Skips a sentence. A line of nothing but names heads the columns of a table.
  void StartLine() {
    if (brackets_.depth > 0 || last_ == '=') return;
    const Scanner line = in_.Line();
    if (ReadColumnNames(line, columns_) || IsProse(line)) in_.at = line.end;
  }

  // Gives a statement's values the names that came before them: `n, k = 3, 1`, or a table's columns.
  void EndStatement() {
    const Names& names = targets_.count > 1 ? targets_ : columns_;
    if (InStatement()) {
      const std::span<Value> values = std::span(out_.values).subspan(brackets_.statement);
      const std::size_t count = values.size() - (values.back().role == Role::kRemark ? 1 : 0);
      for (std::size_t i = 0; i < count && count == names.count; ++i) {
        if (!values[i].named && values[i].call == 0) Name(values[i], names.words[i]);
      }
    }
    if (brackets_.depth == 0 || Top().mixed) {
      targets_.count = 0;
      brackets_.statement = out_.values.size();
    }
    // Only `n:` may have its value on the next line.
    if (tag_.role == Role::kNone || !IsAnyOf(last_, ":>"))
      tag_ = {.starts_line = tag_.starts_line, .apart = tag_.apart};
    typed_ = {};
  }

  bool Comment() {
    const char* at = in_.at;
    // In a table, "#N/A" is a spreadsheet's error in place of a number.
    if (columns_.count > 0 && *at == '#' && IsLetter(in_.Peek(1)) && in_.Line().Has("\t")) {
      out_.has_table = true;
      return brackets_.Stray(at);
    }
    const std::string_view answer = RemarkedAnswer(in_.TakeComment(), last_ == ')' || last_ == ';');
    const bool among_arguments = brackets_.depth > 0 && (!Top().mixed || Top().IsRound());
    if (answer.empty() || among_arguments) return true;
    // Bare numbers over the cases, from a 1 over the first, only count them.
    const bool first = out_.values.empty();
    counts_cases_ |= first && answer == "1";
    if ((first || tag_.starts_line) && counts_cases_ && !Scanner{at, in_.at}.Has(":=>")) return true;
    return brackets_.Push({.at = answer.data(), .end = answer.data() + answer.size()}, {.role = Role::kRemark});
  }

  bool Symbol(std::string_view word, char before) {
    const char* at = in_.at++;
    const char c = *at;
    if (c == ',') {
      if (IsAnyOf(before, ",[{")) brackets_.Junk(at);
      if (!word.empty() && !tag_.named) targets_.Add(word);
      return true;
    }
    // Parts of a name: vector<int>, vec!, List.of, std::vector, &[1], and Go's `:=`.
    if (!word.empty() && (c == '<' ? SkipTypeArguments(in_) : c == '!' || (c == ':' && in_.At("=")))) {
      word_ = word;
      return true;
    }
    if (c == '.' ? !word.empty() : c == ':' ? in_.Take(":") : c == '&' && in_.At("[")) return true;

    brackets_.Junk(at);
    tag_.apart |= c == '|';
    if (c == ';' && !Top().IsRound()) EndStatement();
    if (c == '=' && in_.At("=>")) {
      last_ = '>';
      in_.Skip("=>");
    } else if (IsAnyOf(c, "=:>")) {
      Assign(word, c);
    }
    const bool loose = IsAnyOf(c, "@$?~^%&\\") && !IsLetter(in_.Peek()) && word.empty() && !out_.values.empty();
    return (!loose && static_cast<unsigned char>(c) >= ' ') || brackets_.Stray(at);
  }

  void Assign(std::string_view word, char sign) {
    // In `roads: List[int] =` and `var roads []int =`, the last word is only a type.
    if (sign == '=' && !typed_.empty() && RoleOf(word) == Role::kNone) word = typed_;
    typed_ = sign == ':' ? word : std::string_view();
    if (word.empty()) return;
    if (sign == '=' && targets_.count > 0 && !InStatement()) return targets_.Add(word);
    targets_.count = 0;
    Name(tag_, word);
    tag_.named = true;
  }

  bool Word(std::string_view previous, char before) {
    const char* at = in_.at;
    word_ = in_.TakeWord();
    if (previous == "var") typed_ = word_;
    if (IsAnyWord(word_, "explanation 실행 ")) in_.at = in_.Line().end;
    if (word_ == "return") in_.Take(" 0;");
    const Scanner after = in_.Past(kWhitespace);
    if (!after.At("([{<.!:") && word_ != "new") brackets_.Junk(at);
    if (!IsAnyOf(before, "(,=:") || !after.At(",)")) return true;

    // An argument that is a bare word.
    for (std::size_t i = Top().first_value, left = kVariables; Top().IsRound() && i-- > 0 && left-- > 0;) {
      if (out_.values[i].name == word_ && (out_.values[i].call == 0 || out_.values[i].copy))
        return PassOn(out_.values[i]);
    }
    if (brackets_.depth == 0 && InStatement() && before == ',') return brackets_.Stray(at);
    if (Top().unknown == nullptr) Top().unknown = at;
    return true;
  }

  // As an argument, a variable is for what its place says, whatever it is called.
  bool PassOn(Value& variable) {
    Value value = variable;
    variable.passed_on = !variable.copy;
    value.passed_on = false;
    value.call = 0;
    value.copy = !tag_.named;
    if (value.copy) tag_.name = word_;
    if (value.role == Role::kAnswer) tag_.role = Role::kAnswer;
    word_ = {};
    Top().mixed = true;
    return brackets_.Push(value, TakeTag());
  }

  bool Quote() {
    const char quote = *in_.at++;
    if (quote == quote_) {
      quote_ = '\0';
      return true;
    }
    const auto [kind, inside] = ClassifyString(in_, quote);
    if (kind == Quoted::kData) {
      quote_ = quote;
      return true;
    }
    in_.at = inside.end + 1;
    if (kind == Quoted::kWords) {
      word_ = inside.Rest();
      if (!word_.empty()) brackets_.Junk(inside.at);
      return true;
    }
    // "12" is a row in a list of its own, and a number anywhere else.
    const Group& group = Top();
    const bool listed = brackets_.depth > 0 && group.callee != Callee::kFunction;
    const Group& outer = listed ? (&group)[-1] : group;
    const bool in_table = outer.at != nullptr && !outer.IsRound() && !outer.mixed && !group.tag.named;
    if (Scanner digits = inside; inside.Past(kDigits).AtEnd() && (!listed || in_table || inside.end - inside.at == 1)) {
      Number number;
      return out_.fault.Check(digits.TakeNumber(number)) && brackets_.PushNumber(number, digits.at, TakeTag());
    }
    return !listed || brackets_.PushRow(inside, NumberCount(), TakeTag(), true);
  }

  // Nothing is evaluated, so a value may not be part of a sum or a product.
  bool EndValue() {
    const char* sign = OperatorAhead(in_);
    return sign == nullptr || brackets_.Stray(sign);
  }

  bool TakeNumber(std::string_view word, char before) {
    Number number;
    if (!out_.fault.Check(in_.TakeNumber(number)) || !EndValue()) return false;
    if (!tag_.named && !word.empty()) tag_.role = RoleOf(word);
    if (before == '>' && tag_.role == Role::kNone && out_.has_table) tag_.role = Role::kAnswer;
    return brackets_.PushNumber(number, in_.at, TakeTag());
  }

  bool Open(std::string_view word) {
    const char* at = in_.at;
    const std::uint32_t first_number = NumberCount();
    if (*at == '[' && (!word.empty() || !IsDigit(in_.Peek(1)) || brackets_.depth == 0)) {
      const Square square = SkipType(in_, word);
      if (square == Square::kEmptyList) return brackets_.PushRow({at, in_.at}, first_number, TakeTag());
      if (square == Square::kType) {
        // Without a literal after it, it is a subscript, which no list may hold.
        if (!in_.Past(kSpaces).At("{(") && !IsLetter(in_.Peek())) brackets_.Junk(at);
        word_ = word;
        last_ = ']';
        return true;
      }
    }
    const bool round = *at == '(';
    const Callee callee = round ? CalleeOf(word) : Callee::kNone;
    if (!tag_.named && !word.empty() && callee != Callee::kFunction) Name(tag_, word);
    out_.has_table |= brackets_.depth > 0 && !Top().IsRound() && !round && brackets_.Held() == 0;
    if (!round && targets_.count < 2 && TakePlainRow(in_, out_.numbers)) {
      last_ = CloserOf(*at);
      return brackets_.PushRow({at, in_.at}, first_number, TakeTag()) && (in_.Peek() == ',' || EndValue());
    }
    return brackets_.Open(in_.at++, callee, TakeTag());
  }

  bool Close(char before) {
    const std::size_t held = brackets_.Held();
    const bool spread = targets_.count > 1 && held == targets_.count && Top().first_value == brackets_.statement;
    tag_ = {};
    return brackets_.Close(in_.at++, before == ',', spread) && (held == 0 || EndValue());
  }

  Scanner in_;
  Values& out_;
  Brackets brackets_;
  Tag tag_;                 // For the next value.
  char last_ = '\n';        // The first character of the last token.
  char quote_ = '\0';       // Of an open string that holds data.
  std::string_view word_;   // The last token, if it was a word.
  std::string_view typed_;  // A name whose type follows it.
  Names targets_;
  Names columns_;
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

Values ScanValues(Scanner input) {
  Values values{.end = input.end};
  if (input.Has(kOpeners)) ValueScanner(input, values).Scan();
  return values;
}

}  // namespace maze::format
