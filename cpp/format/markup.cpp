#include "format/markup.hpp"

#include "format/words.hpp"

namespace maze::format {
namespace {

bool IsWallRow(Scanner line) {
  return line.Past("01.#abcdefABCDEF").Past(kSpaces).AtEnd() && Scanner{line.at + 1, line.end}.Has(".#");
}

bool IsAllComment(Scanner in) {
  bool digits = false;
  for (in.Skip(kWhitespace); !in.AtEnd(); in.Skip(kWhitespace)) {
    if (in.AtComment() && !IsWallRow(in.Line())) {
      digits |= in.TakeComment().Has(kDigits);
    } else if (const Scanner line = in.TakeLine(); line.Has(kDigits) && !IsProse(line)) {
      return false;
    }
  }
  return digits;
}

void Uncomment(Scanner line) {
  line.Skip(kSpaces);
  const char* data = line.Past(line.At("#") ? "#" : "/*").at;
  while (line.end > data && line.end[-1] == ' ') --line.end;
  if (line.end - data >= 2 && line.Rest().ends_with("*/")) Blank(line.end - 2, line.end);
  Blank(line.at, data);
}

void BlankPrefix(Scanner line) {
  Scanner rest = line.Past(" \t>");
  Scanner word = rest;
  if (rest.Take("```") || rest.Take("~~~")) {
    word = rest.Past("`~ ");
    rest = word;
    // A fence names its language.
    if (IsLetter(word.Peek()) && !word.TakeWord().empty() && word.Past("+#- \t").AtEnd()) rest.at = line.end;
  } else if (IsDigit(word.Peek())) {
    word.Skip(kDigits);
    if ((word.Take(". ") || word.Take(") ")) && (word.Has("[{") || IsProse(word))) rest = word;
  } else if (TakeAny(word, "copy 복사 ") && word.Past(kSpaces).AtEnd()) {
    rest = word;
  }
  Blank(line.at, rest.at);
}

// Where the function defined on this line ends, or null. One without parameters of its own may be a test, and stays.
const char* EndOfFunction(Scanner in) {
  const Scanner line = in.Line();
  Scanner head = line.Past(kSpaces);
  const std::ptrdiff_t indent = head.at - line.at;
  if (!IsLetter(head.Peek()) || IsAnyWord(Scanner(head).TakeWord(), "if for while with else ")) return nullptr;
  head.SkipTo("(=");
  Scanner rest = head;
  rest.SkipTo("{\"0123456789");
  if (!head.At("(") || !IsLetter(head.Peek(1)) || Mentions({head.at, rest.at}, "args argv self) testing "))
    return nullptr;

  if (line.Past(kSpaces).Take("def ")) {
    do {
      in.TakeLine();
    } while (!in.AtEnd() && (in.Past(kSpaces).at - in.at > indent || in.Past(kSpaces).At("\n")));
    return in.at;
  }
  in.at = rest.at;
  in.Skip(kWhitespace);
  if (!in.At("{") || !Scanner{head.at, in.at}.Has(")") || Scanner{head.at, in.at}.Has(";")) return nullptr;
  int depth = 0;
  do {
    depth += (in.At("{") ? 1 : 0) - (in.At("}") ? 1 : 0);
  } while (++in.at != in.end && depth > 0);
  return in.at;
}

void BlankFunctions(Scanner text) {
  bool first = true;
  for (Scanner in = text; !in.AtEnd();) {
    const char* end = EndOfFunction(in);
    if (end == nullptr) {
      in.TakeLine();
      continue;
    }
    // What stands above a solution, and is no input, is its imports and constants.
    const Scanner above{text.at, in.at};
    Blank(first && !HoldsData(above) && !above.Has("{") ? above.at : in.at, end);
    first = false;
    in.at = end;
  }
}

}  // namespace

void Blank(const char* first, const char* last) {
  // Scanners only read, but the Source owns its text and allows this.
  for (char* at = const_cast<char*>(first); at != last; ++at) *at = *at == '\n' ? '\n' : ' ';
}

void BlankMarkup(Scanner text) {
  if (text.Has("(")) BlankFunctions(text);
  const bool commented = IsAllComment(text);
  while (!text.AtEnd()) {
    const Scanner line = text.TakeLine();
    if (commented) Uncomment(line);
    BlankPrefix(line);
  }
}

bool HoldsData(Scanner text) {
  int numeric = 0;
  int depth = 0;
  while (!text.AtEnd()) {
    Scanner line = text.TakeLine().Past(" \t/");
    if (line.AtEnd()) continue;
    numeric = line.Past("0123456789.#AB \t,").AtEnd() ? numeric + 1 : 0;
    if (numeric == 2) return true;
    for (; !line.AtEnd(); ++line.at) {
      if (line.At(kClosers) && depth > 0) --depth;
      if (!line.At(kOpeners)) continue;
      const Scanner next = Scanner{line.at + 1, text.end}.Past(kWhitespace);
      if ((++depth > 1 && IsDigit(next.Peek())) || (*line.at != '(' && next.At(kQuotes))) return true;
    }
  }
  return false;
}

}  // namespace maze::format
