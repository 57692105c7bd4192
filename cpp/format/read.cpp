#include "format/read.hpp"

#include <algorithm>
#include <utility>

#include "format/arguments.hpp"
#include "format/lines.hpp"
#include "format/outline.hpp"
#include "format/source.hpp"
#include "puzzle/limits.hpp"

namespace maze::format {
namespace {

void ReadSection(const Section& section, std::span<Attempt> attempts) {
  const Values values = ScanValues(section.input);
  for (Attempt& attempt : attempts) {
    if (attempt.failed) continue;
    const std::size_t first = attempt.cases.size();
    attempt.at = attempt.passed = nullptr;
    attempt.failed = values.has_table ? !ReadArguments(values, attempt) : !ReadLines(section.input, attempt);
    // A graph without roads has lists but no table, and so has one whose brackets are wrong.
    const bool unread = attempt.failed ? !attempt.committed : attempt.cases.size() == first;
    if (!values.has_table && unread &&
        (values.has_list || (attempt.format->HasTraps() && values.fault.at != nullptr && section.input.Has("[{")))) {
      attempt.at = attempt.passed = nullptr;
      attempt.failed = !ReadArguments(values, attempt);
    }
    if (!attempt.failed) attempt.Expect(section.answer, first);
  }
}

// The number, word or single character that an error points at.
std::string Found(Scanner in, std::string_view reason) {
  constexpr std::size_t kLongest = 24;
  Scanner token = in;
  if (reason == "unknown-name") {
    token.TakeWord();
  } else if (reason != "stray-character" && in.AtNumber()) {
    token.Skip("0123456789+-._eE");
  } else if (static_cast<unsigned char>(in.Peek()) < ' ') {
    // Unicode's picture of the control character.
    return {'\xE2', '\x90', static_cast<char>(0x80 + in.Peek())};
  } else {
    for (++token.at; (token.Peek() & 0xC0) == 0x80;) ++token.at;
  }
  std::size_t size = std::min<std::size_t>(token.at - in.at, kLongest);
  while ((in.Peek(static_cast<int>(size)) & 0xC0) == 0x80 && size == kLongest) ++size;
  return {in.at, size};
}

std::unexpected<Error> Report(Source& source, Fault& fault) {
  const Scanner rest{fault.at, source.Text().data() + source.Text().size()};
  if (!rest.AtEnd()) fault.error.params.push_back({"found", Found(rest, fault.error.reason)});
  source.Locate(fault.at, fault.error);
  return std::unexpected(std::move(fault.error));
}

bool Fits(const Attempt& attempt, Fit fit) {
  return !attempt.failed && attempt.walled_start == nullptr && attempt.fit <= fit;
}

// Whose error says most: the format that read furthest, or the one asked for if the text has its shape.
Attempt& Nearest(std::span<Attempt> attempts, const char* end) {
  Attempt* nearest = &attempts[0];
  for (Attempt& attempt : attempts) {
    if (!attempt.failed) {
      attempt.passed = end;
      attempt.at = nullptr;
      attempt.Raise(attempt.walled_start != nullptr ? attempt.walled_start : end, "walled-start");
      if (attempt.fit != Fit::kExact) attempt.reach = attempt.at;
    }
    if (attempt.asked && attempt.committed) return attempt;
    if (attempt.reach > nearest->reach || (attempt.reach == nearest->reach && attempt.asked)) nearest = &attempt;
  }
  return *nearest;
}

Result<Reading> Choose(Source& source, std::span<Attempt> attempts) {
  Attempt* asked = nullptr;
  bool exact = false;
  bool broken = false;
  for (Attempt& attempt : attempts) {
    if (attempt.asked) asked = &attempt;
    exact |= Fits(attempt, Fit::kExact);
    broken |= attempt.failed && attempt.committed && attempt.walled_start == nullptr;
  }
  Attempt* chosen = asked != nullptr && Fits(*asked, exact ? Fit::kVariant : Fit::kForeign) ? asked : nullptr;

  // A text that begins in a judge's own shape and then breaks is not a variant of something else.
  Error ambiguous{.code = ErrorCode::kAmbiguous, .reason = "ambiguous"};
  std::string ids;
  for (Attempt& attempt : attempts) {
    if ((chosen == asked && asked != nullptr && ids.empty()) ||
        !Fits(attempt, exact || broken ? Fit::kExact : Fit::kVariant))
      continue;
    chosen = &attempt;
    ambiguous.candidates.push_back(attempt.format->id);
    ids.append(ids.empty() ? "" : ", ").append(attempt.format->id);
  }
  if (ambiguous.candidates.size() > 1) {
    ambiguous.params.push_back({"formats", std::move(ids)});
    return std::unexpected(std::move(ambiguous));
  }
  if (chosen == nullptr && asked != nullptr && !asked->failed) chosen = asked;
  if (chosen != nullptr) return Reading{chosen->format, std::move(chosen->cases)};
  return Report(source, Nearest(attempts, source.Text().data() + source.Text().size()));
}

}  // namespace

Result<Reading> Read(std::string text, Wish wish) {
  if (std::ssize(text) > limits::kTextBytes) {
    return Fail(ErrorCode::kTooLarge, "text-too-large", {{"limit", limits::kTextBytes}});
  }
  Source source(std::move(text));
  const bool named = wish.format != nullptr && wish.binding;
  std::vector<Attempt> attempts(named ? 1 : Formats().size());
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    attempts[i].format = named ? wish.format : &Formats()[i];
    attempts[i].asked = attempts[i].format == wish.format;
  }

  for (const Section& section : Outline(source.Text(), source.HasLetters())) ReadSection(section, attempts);
  for (Attempt& attempt : attempts) {
    if (attempt.failed || !attempt.cases.empty()) continue;
    attempt.at = attempt.passed = nullptr;
    attempt.failed = !attempt.Raise(source.Text().data(), "no-input");
  }
  return Choose(source, attempts);
}

}  // namespace maze::format
