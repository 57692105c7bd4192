#include "format/read.hpp"

#include <algorithm>
#include <array>
#include <bit>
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
    attempt.at = nullptr;
    attempt.failed = values.has_table || !ReadLines(section.input, attempt);
    // A graph without roads has lists but no table, and so may code that breaks off early.
    const bool unread = attempt.failed && !attempt.shaped && attempt.format->layout == Layout::kArguments;
    if (values.has_table || (unread && (values.has_list || values.fault.at != nullptr))) {
      attempt.at = attempt.passed = nullptr;
      attempt.failed = !ReadArguments(values, attempt);
    }
    if (!attempt.failed) attempt.Expect(section.answer, first);
  }
}

// Copies the number, word or single character that an error points at.
void Quote(Scanner in, Error& error) {
  const std::string_view reason = error.reason;
  Scanner token = in;
  if (static_cast<unsigned char>(in.Peek()) < ' ') {
    // Unicode's picture of the control character.
    error.found = {'\xE2', '\x90', static_cast<char>(0x80 + in.Peek())};
    return;
  }
  if (reason == "unknown-name") {
    token.TakeWord();
  } else if (reason != "stray-character" && in.AtNumber()) {
    token.Skip("0123456789+-._eE");
  } else {
    for (++token.at; (token.Peek() & 0xC0) == 0x80;) ++token.at;
  }
  std::copy_n(in.at, std::min<std::size_t>(token.at - in.at, error.found.size() - 1), error.found.begin());
}

// Whose error says most: of the formats whose shape the text has, the one asked for, or else the one that read
// furthest.
std::unexpected<Error> Report(const Source& source, std::span<Attempt> attempts) {
  const Scanner text = source.Text();
  Attempt* nearest = nullptr;
  for (Attempt& attempt : attempts) {
    if (!attempt.failed) {
      if (attempt.walled_start == nullptr) continue;
      attempt.at = nullptr;
      attempt.passed = attempt.fit == Fit::kExact ? text.end : text.at;
      attempt.Raise(attempt.walled_start, "walled-start");
    }
    if (attempt.asked && attempt.shaped) attempt.reach = text.end;
    const bool better = nearest == nullptr || (attempt.shaped != nearest->shaped ? attempt.shaped
                                               : attempt.reach != nearest->reach ? attempt.reach > nearest->reach
                                                                                 : attempt.asked);
    if (better) nearest = &attempt;
  }
  if (nearest->at != text.end) Quote({nearest->at, text.end}, nearest->error);
  source.Locate(nearest->at, nearest->error);
  return std::unexpected(nearest->error);
}

// A bit for each attempt that fits at least so well.
std::uint32_t Fitting(std::span<const Attempt> attempts, Fit fit) {
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (!attempts[i].failed && attempts[i].walled_start == nullptr && attempts[i].fit <= fit) bits |= 1U << i;
  }
  return bits;
}

Result<Reading> Choose(const Source& source, std::span<Attempt> attempts) {
  std::uint32_t asked = 0;
  std::uint32_t readable = 0;
  bool broken = false;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (attempts[i].asked) asked |= 1U << i;
    if (!attempts[i].failed) readable |= 1U << i;
    broken |= attempts[i].failed && attempts[i].committed && attempts[i].walled_start == nullptr;
  }
  const std::uint32_t exact = Fitting(attempts, Fit::kExact);
  std::uint32_t chosen = asked & Fitting(attempts, exact != 0 ? Fit::kUnlikely : Fit::kForeign);
  if (chosen == 0) chosen = exact;
  // A text that begins in a judge's own shape and then breaks is not a loose form of something else.
  if (chosen == 0 && !broken) chosen = Fitting(attempts, Fit::kUnlikely);
  if (chosen == 0 && !broken) chosen = Fitting(attempts, Fit::kLoose);
  if (chosen == 0) chosen = asked & readable;
  if (chosen == 0) return Report(source, attempts);
  if (!std::has_single_bit(chosen)) {
    return std::unexpected(Error{.code = ErrorCode::kAmbiguous, .reason = "ambiguous", .candidates = chosen});
  }
  Attempt& attempt = attempts[std::countr_zero(chosen)];
  return Reading{attempt.format, std::move(attempt.cases)};
}

}  // namespace

Result<Reading> Read(std::string text, Wish wish) {
  if (std::ssize(text) > limits::kTextBytes) {
    return Fail(ErrorCode::kTooLarge, "text-too-large", {{"limit", limits::kTextBytes}});
  }
  const Source source(std::move(text));
  const bool named = wish.format != nullptr && wish.binding;
  std::array<Attempt, kFormatCount> all;
  const std::span<Attempt> attempts(all.data(), named ? 1 : all.size());
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    attempts[i].format = named ? wish.format : &Formats()[i];
    attempts[i].asked = attempts[i].format == wish.format;
  }

  if (source.IsBare()) {
    ReadSection({.input = source.Text()}, attempts);
  } else {
    for (const Section& section : Outline(source.Text())) ReadSection(section, attempts);
  }
  for (Attempt& attempt : attempts) {
    if (attempt.failed || !attempt.cases.empty()) continue;
    attempt.at = attempt.passed = nullptr;
    attempt.failed = !attempt.Mismatch(source.Text().at, "no-input");
  }
  return Choose(source, attempts);
}

}  // namespace maze::format
