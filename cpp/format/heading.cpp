#include "format/heading.hpp"

#include <algorithm>
#include <iterator>

#include "format/words.hpp"

namespace maze::format {
namespace {

// In the order of Heading::Kind, from kFiller.
constexpr const char* kWords[] = {
    "copy 복사 value 값 data 번 standard the is 은 는 ",
    "example examples sample samples test tests case cases ex tc 예제 예시 예 테스트 케이스 입출력 반례 ",
    "input inputs stdin in 입력 ",
    "output outputs out result 출력 결과 결괏 ",
    "expected answer ans correct 정답 답 기댓 기대 예상 ",
    "explanation note hint constraints description stdout your 설명 힌트 노트 제한 제한사항 출처 문제 실행 ",
};

// Korean joins its words, so the longest that the line begins with is taken.
Heading::Kind TakeHeadingWord(Scanner& line) {
  const Scanner before = line;
  Heading::Kind kind = Heading::kNone;
  for (int i = 0; i < std::ssize(kWords); ++i) {
    Scanner word = before;
    if (!TakeAny(word, kWords[i]) || word.at <= line.at) continue;
    line = word;
    kind = static_cast<Heading::Kind>(i + 1);
  }
  return kind;
}

// Takes a heading's number, but not the first number of its data.
bool TakeOrdinal(Scanner& line, bool may_end_line) {
  Scanner number = line.Past("[(");
  if (!IsDigit(number.Peek())) return false;
  number.Skip(kDigits);
  Scanner rest = number.Past(" \t*])");
  const bool closed = rest.At(":>") || (number.At(".)") && !IsDigit(number.Peek(1)) && may_end_line);
  const bool last = may_end_line && (rest.AtEnd() || TakeHeadingWord(rest) != Heading::kNone);
  if (!closed && !last) return false;
  line = number.Past(".])");
  return true;
}

}  // namespace

Heading ReadHeading(Scanner line, bool inputs_numbered) {
  line.Skip(" \t#/*-_<[(|\"=");
  if (!IsLetter(line.Peek())) return {};
  Heading heading;
  bool input = false;
  bool sample = false;
  for (bool took = true; took;) {
    heading.end = line.at;
    line.Skip(" \t#*_");
    if (!line.AtNumber()) line.Skip("-");
    const Heading::Kind kind = TakeHeadingWord(line);
    heading.kind = std::max(heading.kind, kind);
    sample |= kind == Heading::kCase;
    input |= kind == Heading::kInput;
    took = kind != Heading::kNone;
    if (!took && !heading.numbered && heading.kind > Heading::kFiller) {
      const bool answers = heading.kind == Heading::kOutput || heading.kind == Heading::kExpected;
      took = heading.numbered = TakeOrdinal(line, !answers || sample || inputs_numbered);
    }
  }

  // A heading stands alone, or before a sign or its data. Anything else is a sentence or code that begins alike.
  Scanner rest{heading.end, line.end};
  const bool spaced = rest.At(kSpaces);
  rest.Skip(" \t*_\"])");
  const bool signs = rest.At(":>") && rest.Peek(1) != '=';
  const bool before_data = spaced && (rest.AtNumber() || rest.At("[{"));
  if (!before_data) rest.Skip(signs ? ":>* \t" : "-=#|/. \t");
  if (heading.kind <= Heading::kFiller || !(signs || before_data || rest.AtEnd())) return {};
  heading.end = rest.at;
  // "Input  Output" heads a table.
  if (input && (heading.kind == Heading::kOutput || heading.kind == Heading::kExpected)) heading.kind = Heading::kCase;
  return heading;
}

}  // namespace maze::format
