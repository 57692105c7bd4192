#pragma once

#include <string>

#include "format/scanner.hpp"
#include "puzzle/error.hpp"

namespace maze::format {

// A paste with one spelling for whatever looks alike: full-width and typographic characters become ASCII, invisible
// ones go, and every line ends in '\n'.
class Source {
 public:
  explicit Source(std::string pasted);

  // May be blanked in places, as long as line breaks stay.
  Scanner Text() const { return {text_.data(), text_.data() + text_.size()}; }

  // It begins with a line of numbers and has no letter, so there is no heading or markup to look for.
  bool IsBare() const { return !has_letters_ && IsDigit(text_[0]) && Text().Past("0123456789 ").At("\n"); }

  // Gives the error the line and column that `at`, a place in Text(), has in the paste.
  void Locate(const char* at, Error& error) const;

 private:
  mutable std::string text_;
  std::string pasted_;  // Empty if text_ is the paste itself.
  bool has_letters_;
};

}  // namespace maze::format
