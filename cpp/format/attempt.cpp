#include "format/attempt.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/limits.hpp"

namespace maze::format {

bool Fault::Keep(const char* where, const Error& found) {
  const char* got = passed != nullptr ? std::max(where, passed) : where;
  if (at == nullptr || got >= reach) {
    error = found;
    at = where;
    reach = got;
  }
  return false;
}

bool Fault::Raise(const char* where, const char* reason, int expected, int actual) {
  Error found{.code = ErrorCode::kMalformed, .reason = reason};
  if (expected >= 0) found.params[0] = {"expected", expected};
  if (actual >= 0) found.params[1] = {"actual", actual};
  return Keep(where, found);
}

bool Fault::Mismatch(const char* where, const char* reason) {
  Raise(where, reason);
  reach = nullptr;
  return false;
}

bool Fault::TooLarge(const char* where, const char* reason, int limit) {
  return Keep(where, Fail(ErrorCode::kTooLarge, reason, {{"limit", limit}}).error());
}

bool Fault::Check(const char* where, const Result<void>& result) { return result || Keep(where, result.error()); }

bool Fault::Check(Flaw flaw) {
  if (flaw.reason == nullptr) return true;
  const bool large = std::string_view(flaw.reason).ends_with("large") && *flaw.at != '-';
  return Keep(flaw.at, {.code = large ? ErrorCode::kTooLarge : ErrorCode::kMalformed, .reason = flaw.reason});
}

bool Attempt::Add(const char* where, Puzzle&& puzzle, std::int64_t size) {
  if (std::ssize(cases) == limits::kCases) return TooLarge(where, "too-many-cases", limits::kCases);
  // One variable used in many calls makes more than the text holds.
  items += size;
  if (items > limits::kTextBytes) return TooLarge(where, "text-too-large", limits::kTextBytes);
  cases.push_back({.puzzle = std::move(puzzle)});
  return true;
}

void Attempt::Expect(std::string_view answer, std::size_t first) {
  if (answer.empty() || first >= cases.size()) return;
  if (format->layout != Layout::kSeries || !IsLetter(answer[0])) {
    cases.back().expected = answer;
    return;
  }
  Scanner lines{answer.data(), answer.data() + answer.size()};
  for (std::size_t i = first; i < cases.size() && !lines.AtEnd(); ++i) {
    std::string_view line = lines.Past(kWhitespace).Line().Rest();
    lines.at = line.data() + line.size();
    while (line.ends_with(' ')) line.remove_suffix(1);
    cases[i].expected = line;
  }
}

}  // namespace maze::format
