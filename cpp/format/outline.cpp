#include "format/outline.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "format/words.hpp"

namespace maze::format {
namespace {

// A heading of several words is of the last kind among them: "예제 출력", "Expected output", "입출력 예 설명".
enum class Heading : std::uint8_t { kNone, kFiller, kCase, kInput, kOutput, kExpected, kProse };

constexpr const char* kHeadingWords[] = {
    "copy 복사 value 값 data 번 standard the ",
    "example examples sample samples test tests case cases ex tc 예제 예시 예 테스트 케이스 입출력 반례 ",
    "input inputs stdin in 입력 ",
    "output outputs out result return 출력 결과 결괏 ",
    "expected answer ans correct 정답 답 기댓 기대 예상 ",
    "explanation note notes hint hints constraints description stdout your 설명 힌트 노트 제한 제한사항 출처 문제 "
    "실행 ",
};

constexpr const char* kDigits = "0123456789";
constexpr const char* kBeforeHeading = " \t#/*-_<[(|\"=";
constexpr const char* kInHeading = " \t#*_-";

struct Label {
  Heading heading = Heading::kNone;
  bool sample = false;
  bool numbered = false;
  const char* end = nullptr;
};

// Takes a heading's number, but not the first number of its data.
bool TakeOrdinal(Scanner& line, bool expected) {
  Scanner number = line.Past("[(");
  if (!IsDigit(number.Peek())) return false;
  number.Skip(kDigits);
  Scanner rest = number.Past(" \t*])");
  const bool closed = rest.At(":>") || (number.At(".)") && !IsDigit(number.Peek(1))) || IsLetter(rest.Peek());
  if (!closed && !(rest.AtEnd() && expected)) return false;
  line = number.Past(".])");
  return true;
}

Label ReadLabel(Scanner line, bool inputs_numbered) {
  Label label;
  bool input = false;
  line.Skip(kBeforeHeading);
  for (bool took = true; took;) {
    label.end = line.at;
    line.Skip(kInHeading);
    if (line.at != label.end && line.at[-1] == '-' && IsDigit(line.Peek())) --line.at;
    Scanner furthest = line;
    Heading found = Heading::kNone;
    for (int i = 0; i < std::ssize(kHeadingWords); ++i) {
      Scanner word = line;
      if (!TakeAny(word, kHeadingWords[i]) || word.at <= furthest.at) continue;
      furthest = word;
      found = static_cast<Heading>(i + 1);
    }
    line = furthest;
    took = found != Heading::kNone;
    label.heading = std::max(label.heading, found);
    label.sample |= found == Heading::kCase;
    input |= found == Heading::kInput;
    if (!took && !label.numbered && label.heading > Heading::kFiller) {
      const bool answers = label.heading == Heading::kOutput || label.heading == Heading::kExpected;
      took = label.numbered = TakeOrdinal(line, !answers || label.sample || inputs_numbered);
    }
  }

  // A heading stands alone, or before a sign or its data. Anything else is a sentence or code that begins alike.
  Scanner rest{label.end, line.end};
  const bool spaced = rest.At(kSpaces);
  rest.Skip(" \t*_\"])");
  const bool signs = rest.At(":>") && rest.Peek(1) != '=';
  const bool before_data = spaced && (rest.AtNumber() || rest.At("[{"));
  if (label.heading <= Heading::kFiller || !(signs || before_data || rest.Past(" \t-=#|/.").AtEnd())) return {};
  label.end = before_data ? rest.at : rest.Past(signs ? ":>* \t" : "-=#|/. \t").at;
  // "Input  Output" heads a table.
  if (input && label.heading != Heading::kInput && label.heading != Heading::kProse) label.heading = Heading::kCase;
  return label;
}

// Whether a stretch that may be a page's prose holds a table, or two lines of bare numbers.
bool HoldsData(Scanner text) {
  int numeric = 0;
  int depth = 0;
  while (!text.AtEnd()) {
    Scanner line = text.TakeLine().Past(kSpaces);
    if (line.AtEnd()) continue;
    numeric = line.Past("0123456789.#AB \t,").AtEnd() ? numeric + 1 : 0;
    if (numeric == 2) return true;
    for (; !line.AtEnd(); ++line.at) {
      if (line.At(kClosers)) depth = std::max(depth - 1, 0);
      if (!line.At(kOpeners)) continue;
      const Scanner next = Scanner{line.at + 1, text.end}.Past(kWhitespace);
      if ((++depth > 1 && IsDigit(next.Peek())) || (*line.at != '(' && next.At(kQuotes))) return true;
    }
  }
  return false;
}

class Outliner {
 public:
  explicit Outliner(std::string& text) : text_(text), whole_{text.data(), text.data() + text.size()} {}

  std::vector<Section> Run() {
    if (IsAllComment()) Uncomment();
    for (Scanner in = whole_; !in.AtEnd();) BlankMarkup(in.TakeLine());
    for (Scanner in = whole_; !in.AtEnd() && !labelled_;) {
      const Label label = ReadLabel(in.TakeLine(), false);
      labelled_ = label.heading == Heading::kInput || (label.heading == Heading::kCase && !label.numbered);
    }
    Begin(whole_.at, labelled_ ? Trust::kDoubtful : Trust::kInput);
    for (Scanner in = whole_; !in.AtEnd();) ReadLine(in);
    Begin(whole_.end, Trust::kProse);
    return std::move(sections_);
  }

 private:
  enum class Trust : std::uint8_t {
    kInput,
    kStatement,  // Under "Input", which a problem's statement uses too.
    kDoubtful,
    kProse,
  };

  void Blank(const char* first, const char* last) { std::fill_n(&text_[first - whole_.at], last - first, ' '); }

  static bool IsWallRow(Scanner line) {
    const Scanner row = line.Past("# \t");
    return line.Past("01.#abcdefABCDEF").Past(kSpaces).AtEnd() && row.Has(".#");
  }

  bool IsAllComment() const {
    for (Scanner in = whole_.Past(kWhitespace); !in.AtEnd(); in.Skip(kWhitespace)) {
      if (in.AtComment() && !IsWallRow(in.Line())) {
        in.TakeComment();
      } else if (in.TakeLine().Has(kDigits)) {
        return false;
      }
    }
    return true;
  }

  void Uncomment() {
    for (Scanner in = whole_; !in.AtEnd();) {
      const Scanner line = in.TakeLine().Past(kSpaces);
      if (!IsWallRow(line)) Blank(line.at, line.Past(line.At("#") ? "#" : "/*").at);
      const std::size_t close = line.Rest().rfind("*/");
      if (close != std::string_view::npos && !line.Rest().contains("/*")) Blank(line.at + close, line.at + close + 2);
    }
  }

  void BlankMarkup(Scanner line) {
    Scanner rest = line.Past(" \t>");
    if (rest.Take("```") || rest.Take("~~~")) {
      rest.Skip("`~");
      Scanner language = rest.Past(kSpaces);
      if (IsLetter(language.Peek()) && !language.TakeWord().empty() && language.Past("+#- \t").AtEnd())
        rest.at = line.end;
    } else if (Scanner number = rest.Past(kDigits); number.at - rest.at < 3 && number.at != rest.at) {
      // A numbered list.
      if ((number.Take(". ") || number.Take(") ")) && (number.Has("[{(") || IsProse(number))) rest = number;
    }
    Blank(line.at, rest.at);
  }

  // Ends the open section, and begins another.
  void Begin(const char* at, Trust trust) {
    if (open_ != nullptr && trust_ != Trust::kProse) {
      const Scanner input{open_, at};
      const bool sure =
          trust_ == Trust::kInput || (trust_ == Trust::kStatement && !IsProse(input.Past(kWhitespace).Line()) &&
                                      (!IsBeyondAscii(input.Past(kWhitespace).Peek()) || input.Has("[{")));
      if (input.Has(kDigits) || input.Has("#") ? sure || HoldsData(input) : false) {
        sections_.push_back({input, std::exchange(early_answer_, {})});
        answered_ = Heading::kNone;
      }
    }
    open_ = at;
    trust_ = trust;
    depth_ = 0;
  }

  void ReadLine(Scanner& in) {
    const Scanner line = in.TakeLine();
    const Label label = depth_ == 0 ? ReadLabel(line, inputs_numbered_) : Label{};
    const bool in_prose = trust_ == Trust::kProse;
    if (label.heading == Heading::kInput) {
      inputs_numbered_ = label.numbered;
      Begin(line.at, Trust::kStatement);
      open_ = label.end;
    } else if (label.heading == Heading::kCase) {
      if (in_prose || trust_ == Trust::kDoubtful) Begin(line.at, Trust::kDoubtful);
      Blank(line.at, label.end);
    } else if (label.heading == Heading::kProse && line.Past(kSpaces).Peek() != '/') {
      Begin(line.at, labelled_ ? Trust::kProse : Trust::kDoubtful);
      open_ = line.end;
      return;
    } else if (label.heading >= Heading::kOutput && !(in_prose && label.heading == Heading::kOutput)) {
      if (ReadAnswer(line, label, in)) return;
    }
    if (trust_ == Trust::kProse) return;
    // A heading inside brackets is the name of a field.
    for (const char* at = label.end != nullptr ? label.end : line.at; at != line.end; ++at) {
      const char c = *at | 0x20;
      depth_ += c == '{' || *at == '(' ? 1 : (c == '}' || *at == ')') && depth_ > 0 ? -1 : 0;
    }
  }

  bool ReadAnswer(Scanner line, const Label& label, Scanner& in) {
    Scanner rest{label.end, whole_.end};
    const std::string_view answer = TakeAnswer(rest, true);
    if (answer.empty()) {
      // Either a statement's account of the output, or a comment in code.
      if (trust_ == Trust::kInput || line.Past(kSpaces).Peek() == '/') return false;
      Begin(line.at, Trust::kProse);
      return true;
    }
    Begin(line.at, Trust::kInput);
    answers_lead_ |= sections_.empty();
    if (answers_lead_) {
      early_answer_ = answer;
    } else if (label.heading > answered_) {
      // Beside "Expected", "Output" is what a wrong program printed.
      sections_.back().answer = answer;
      answered_ = label.heading;
    }
    in.at = rest.at;
    in.TakeLine();
    open_ = in.at;
    return true;
  }

  std::string& text_;
  Scanner whole_;
  std::vector<Section> sections_;
  const char* open_ = nullptr;  // Where the open section began.
  Trust trust_ = Trust::kInput;
  int depth_ = 0;
  Heading answered_ = Heading::kNone;  // What gave the last section its answer.
  std::string_view early_answer_;
  bool labelled_ = false;
  bool inputs_numbered_ = false;
  bool answers_lead_ = false;
};

}  // namespace

std::vector<Section> Outline(std::string& text, bool has_letters) {
  const Scanner whole{text.data(), text.data() + text.size()};
  if (!has_letters && IsDigit(whole.Peek())) return {{.input = whole}};
  return Outliner(text).Run();
}

}  // namespace maze::format
