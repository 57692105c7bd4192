#include "format/outline.hpp"

#include <cstdint>
#include <utility>

#include "format/heading.hpp"
#include "format/markup.hpp"
#include "format/words.hpp"

namespace maze::format {
namespace {

// How sure it is that a stretch is input.
enum class Trust : std::uint8_t {
  kInput,
  kStatement,  // Under "Input", which a problem's statement uses too.
  kDoubtful,
  kProse,
};

bool IsInput(Scanner text, Trust trust) {
  if (trust == Trust::kProse || !text.Has("0123456789.#AB[{")) return false;
  const Scanner first = text.Past(kWhitespace).Line();
  const bool sentence = IsProse(first) || (IsBeyondAscii(first.Peek()) && !text.Has("[{"));
  return trust == Trust::kInput || (trust == Trust::kStatement && !sentence) || HoldsData(text);
}

class Outliner {
 public:
  Outliner(Scanner text, std::vector<Section>& sections) : in_(text), sections_(sections), open_(text.at) {}

  void Run() {
    // Where inputs are marked, what is not marked must prove itself.
    for (Scanner in = in_; !in.AtEnd() && !marked_;) {
      const Heading heading = ReadHeading(in.TakeLine(), false);
      marked_ = heading.kind == Heading::kInput || (heading.kind == Heading::kCase && !heading.numbered);
    }
    trust_ = marked_ ? Trust::kDoubtful : Trust::kInput;
    while (!in_.AtEnd()) ReadLine(in_.TakeLine());
    Cut(in_.end, in_.end, Trust::kProse);
  }

 private:
  // Ends the open section, and begins another.
  void Cut(const char* end, const char* begin, Trust trust) {
    if (IsInput({open_, end}, trust_)) {
      sections_.push_back({{open_, end}, std::exchange(early_answer_, {})});
      answered_by_ = Heading::kNone;
    }
    open_ = begin;
    trust_ = trust;
    depth_ = 0;
  }

  void ReadLine(Scanner line) {
    // Inside brackets, what looks like a heading names a field.
    const Heading heading = depth_ == 0 ? ReadHeading(line, inputs_numbered_) : Heading{};
    const bool in_code = line.Past(kSpaces).At("/");
    if (heading.kind == Heading::kInput) {
      inputs_numbered_ = heading.numbered;
      Cut(line.at, heading.end, Trust::kStatement);
    } else if (heading.kind == Heading::kCase) {
      if (trust_ == Trust::kDoubtful && HoldsData({open_, line.at})) trust_ = Trust::kInput;
      if (trust_ >= Trust::kDoubtful) Cut(line.at, line.at, Trust::kDoubtful);
      Blank(line.at, line.Past(kSpaces).At("#/") && !HoldsData(line) ? line.end : heading.end);
    } else if (heading.kind == Heading::kProse) {
      if (!in_code)
        return Cut(line.at, HoldsData(line) ? heading.end : line.end, marked_ ? Trust::kProse : Trust::kDoubtful);
    } else if (heading.kind == Heading::kExpected || (heading.kind == Heading::kOutput && trust_ != Trust::kProse)) {
      if (ReadAnswer(line, heading)) return;
      // With no answer under it, it is a statement's account of the output.
      if (trust_ == Trust::kStatement && !in_code) return Cut(line.at, line.end, Trust::kDoubtful);
    }
    if (trust_ == Trust::kProse) return;
    if (heading.end != nullptr) line.at = heading.end;
    for (line.SkipTo(kBrackets); !line.AtEnd(); ++line.at, line.SkipTo(kBrackets)) {
      depth_ += line.At(kOpeners) ? 1 : depth_ > 0 ? -1 : 0;
    }
  }

  bool ReadAnswer(Scanner line, const Heading& heading) {
    Scanner rest{heading.end, in_.end};
    const std::string_view answer = TakeAnswer(rest, true);
    // A table copied one cell a line has "result" above its first number.
    if (answer.empty() || (heading.end == line.end && sections_.empty() && !Scanner{open_, line.at}.Has("0123456789#")))
      return false;
    rest.TakeLine();
    in_ = rest;
    Cut(line.at, rest.at, Trust::kInput);
    answers_lead_ |= sections_.empty();
    if (answers_lead_) {
      early_answer_ = answer;
    } else if (heading.kind > answered_by_) {
      // Beside "Expected", "Output" is what a wrong program printed.
      sections_.back().answer = answer;
      answered_by_ = heading.kind;
    }
    return true;
  }

  Scanner in_;
  std::vector<Section>& sections_;
  const char* open_;  // Where the open section began.
  Trust trust_ = Trust::kInput;
  int depth_ = 0;
  Heading::Kind answered_by_ = Heading::kNone;  // Of the last section.
  std::string_view early_answer_;
  bool marked_ = false;
  bool inputs_numbered_ = false;
  bool answers_lead_ = false;
};

}  // namespace

std::vector<Section> Outline(Scanner text) {
  std::vector<Section> sections;
  BlankMarkup(text);
  Outliner(text, sections).Run();
  return sections;
}

}  // namespace maze::format
