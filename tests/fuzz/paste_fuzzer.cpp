// Reads any bytes as a paste. Beyond not crashing, an error must point into the text, and a reading must be valid, be
// the same when its format is named, print back to itself, and get an answer that its judge accepts.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "format/advice.hpp"
#include "format/agree.hpp"
#include "format/judge.hpp"
#include "format/print.hpp"
#include "format/read.hpp"
#include "puzzle/validate.hpp"

namespace maze::format {
namespace {

void Require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "Broken: %s\n", what);
  std::abort();
}

void CheckError(const Error& error, const std::string& text) {
  Require(error.reason != nullptr, "an error has a reason");
  if (error.code == ErrorCode::kAmbiguous) return;
  const auto breaks = std::ranges::count_if(text, [](char c) { return c == '\n' || c == '\r'; });
  Require(error.line >= 1 && error.line <= breaks + 1 && error.column >= 1, "an error has a place in the text");
}

bool IsQuickToSolve(const Puzzle& puzzle) {
  const auto* graph = std::get_if<TrapGraph>(&puzzle);
  return graph == nullptr || (graph->rooms <= 100 && graph->traps.size() <= 8);
}

void CheckCase(const Puzzle& puzzle, const std::string& expected, const Format& format) {
  Require(Validate(puzzle).has_value(), "what is read is valid");
  const Result<std::string> text = Print(puzzle, format);
  Require(text.has_value(), "what is read can be printed");
  const Result<Reading> again = Read(*text, {&format});
  Require(again && again->cases.size() == 1 && again->cases[0].puzzle == puzzle, "what is printed reads back");
  if (!IsQuickToSolve(puzzle)) return;
  Require(Agrees(puzzle, format, Judge(*again).value()), "the judge accepts our answer");
  Agrees(puzzle, format, expected);
  Advise(puzzle, format);
}

void CheckPaste(const std::string& text, const Format* prefer) {
  const Result<Reading> reading = Read(text, {.format = prefer, .binding = false});
  if (!reading) return CheckError(reading.error(), text);
  const Result<Reading> named = Read(text, {reading->format});
  Require(named && std::ranges::equal(named->cases, reading->cases, {}, &Case::puzzle, &Case::puzzle),
          "naming the format changes nothing");
  for (const Case& one : reading->cases) CheckCase(one.puzzle, one.expected, *reading->format);
}

}  // namespace
}  // namespace maze::format

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using maze::format::Formats;
  // The length picks the preferred format, or none, so that a seed is simply a paste.
  const std::size_t pick = size % (2 * Formats().size());
  maze::format::CheckPaste({data, data + size}, pick < Formats().size() ? &Formats()[pick] : nullptr);
  return 0;
}
