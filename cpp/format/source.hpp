#pragma once

#include <string>

#include "puzzle/error.hpp"

namespace maze::format {

// A paste with one spelling for whatever looks alike: full-width and typographic characters become ASCII, invisible
// ones go, and every line ends in '\n'.
class Source {
 public:
  explicit Source(std::string pasted);

  // May be blanked in places, as long as line breaks stay.
  std::string& Text() { return text_; }

  // Without any, there is no heading to look for.
  bool HasLetters() const { return has_letters_; }

  // Gives the error the line and column that `at`, a place in Text(), has in the paste.
  void Locate(const char* at, Error& error) const;

 private:
  std::string text_;
  std::string pasted_;  // Empty if text_ is the paste itself.
  bool has_letters_;
};

}  // namespace maze::format
