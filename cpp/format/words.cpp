#include "format/words.hpp"

#include <iterator>

namespace maze::format {
namespace {

// In the order of Role. A name matches a whole word, or with a stem its beginning: "startRoom", "expected_2".
struct Vocabulary {
  const char* words;
  const char* stems;
};

constexpr Vocabulary kNames[] = {
    {"n size rooms nodes 방 크기 ", ""},
    {"s st src from begin ", "start source 시작 출발 "},
    {"e en ed dst to 끝 ", "end exit dest target goal finish 도착 출구 "},
    {"k ", ""},
    {"map maps board maze matrix graph 길 ", "road edge grid 도로 "},
    {"", "trap 함정 "},
    {"ans res ret exp out want ", "answer result expect output return 답 정답 결과 결괏 기댓 기대 예상 출력 "},
};

constexpr const char* kAnswerCues =
    "ans result expect output return should print want 답 결과 결괏 기댓 기대 예상 출력 ";
constexpr const char* kDecoration = " \t*`\"'";

// The numbers on a line that holds nothing else, or 0.
int CountNumbers(Scanner line, Number& last) {
  int count = 0;
  for (line.Skip(kDecoration); !line.AtEnd(); line.Skip(kDecoration), ++count) {
    if (!line.AtNumber() || line.TakeNumber(last).reason != nullptr) return 0;
  }
  return count;
}

// Takes the next line that is not blank, if it holds only characters of `set`.
bool TakeLineOf(Scanner& in, const char* set) {
  Scanner next = in.Past(kWhitespace);
  const Scanner line = next.Line();
  next.Skip(set);
  if (next.at == line.at || !Scanner{next.at, line.end}.Past(kSpaces).AtEnd()) return false;
  in.at = next.at;
  return true;
}

}  // namespace

bool TakeAny(Scanner& in, const char* words) {
  const char* furthest = in.at;
  for (const char* word = words; *word != '\0'; ++word) {
    const char* text = in.at;
    for (; *word != ' ' && text != in.end && Lower(*text) == *word; ++word) ++text;
    if (*word == ' ' && text > furthest) furthest = text;
    while (*word != ' ') ++word;
  }
  const bool taken = furthest != in.at;
  in.at = furthest;
  return taken;
}

bool IsAnyWord(std::string_view word, const char* words) {
  Scanner in{word.data(), word.data() + word.size()};
  return TakeAny(in, words) && in.Past("_0123456789").AtEnd();
}

bool Mentions(std::string_view text, const char* words) {
  for (Scanner in{text.data(), text.data() + text.size()}; !in.AtEnd(); ++in.at) {
    if (TakeAny(in, words)) return true;
  }
  return false;
}

Role RoleOf(std::string_view name) {
  for (int i = 0; i < std::ssize(kNames) && !name.empty(); ++i) {
    Scanner in{name.data(), name.data() + name.size()};
    if (IsAnyWord(name, kNames[i].words) || TakeAny(in, kNames[i].stems)) return static_cast<Role>(i + 1);
  }
  return Role::kNone;
}

bool IsProse(Scanner line) {
  line.Skip(" \t*-<[(\"");
  const bool numbered = IsDigit(line.Peek());
  line.Skip(kDigits);
  // "2665번" begins a sentence, but "3x" and "x3" are slips.
  if (numbered ? !IsBeyondAscii(line.Peek()) || !IsBeyondAscii(line.Peek(2)) : !IsLetter(line.Peek())) return false;
  const std::string_view first = line.TakeWord();
  if (first.size() > 1 && IsDigit(first[1])) return false;
  if ((RoleOf(first) != Role::kNone || first == "assert") && line.Past(" \t:>*\"").AtNumber()) return false;

  int open = 0;
  while (!line.AtEnd()) {
    const char c = *line.at++;
    const bool calls = c == '(' && IsLetter(line.at[-2]) && !IsBeyondAscii(line.at[-2]);
    const bool lists = IsAnyOf(c, "[{") && !IsLetter(line.Past(kSpaces).Peek());
    const bool names = c == ':' && line.Past(kSpaces).AtNumber() && line.Past("-0123456789, \t").AtEnd();
    if (IsAnyOf(c, "=;") || lists || calls || names) return false;
    open += (IsAnyOf(c, kOpeners) ? 1 : 0) - (IsAnyOf(c, kClosers) ? 1 : 0);
  }
  return open <= 0;
}

std::string_view RemarkedAnswer(Scanner comment, bool after_call) {
  const Scanner whole = comment;
  bool worded = false;
  while (!comment.AtEnd() && !comment.AtNumber()) {
    worded |= !comment.TakeWord().empty();
    if (!comment.AtEnd() && !comment.AtNumber()) ++comment.at;
  }
  const char* first = comment.at;
  comment.Take("-");
  comment.Skip(kDigits);
  const std::string_view number(first, comment.at);
  if (comment.AtNumber() || comment.Past(" \t,").AtNumber()) return {};
  const bool alone = comment.Past(" \t.*)").AtEnd();
  const bool answers = worded ? Mentions({whole.at, first}, kAnswerCues) : alone || after_call;
  return answers ? number : std::string_view();
}

std::string_view TakeAnswer(Scanner& in, bool with_roads) {
  Scanner rest = in.Past(" \t\n*`\"'");
  const char* first = rest.at;
  Number last;
  if (rest.Take("yes")) {
    if (TakeLineOf(rest, kDigits)) TakeLineOf(rest, "LRUD");
  } else if (Scanner next = rest; next.Take("problem ")) {
    do {
      if (!TakeLineOf(next, "0123456789: ")) break;
      rest = next;
      next.Skip(kWhitespace);
    } while (next.Take("problem "));
  } else if (with_roads && CountNumbers(rest.Line(), last) == 2) {
    rest.at = rest.Line().end;
    for (std::int64_t left = last.value; left > 0 && CountNumbers(rest.Past(kWhitespace).Line(), last) == 2; --left) {
      rest.at = rest.Past(kWhitespace).Line().end;
    }
  } else if (rest.AtNumber()) {
    rest.Take("-");
    rest.Skip(kDigits);
    if (rest.Past(" \t,").AtNumber()) return {};
  } else if (!rest.Take("no") || !rest.Past(kDecoration).At("\n")) {
    return {};
  }
  if (rest.at == first || (IsLetter(rest.Peek()) && !IsBeyondAscii(rest.Peek()))) return {};
  in.at = rest.at;
  while (rest.at[-1] == ' ') --rest.at;
  return {first, rest.at};
}

}  // namespace maze::format
