#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/scanner.hpp"

namespace maze::format {

struct Section {
  Scanner input;
  std::string_view answer;  // Empty if none came along.
};

// Parts a paste by its headings, such as "예제 입력 1" and "Output:", leaving out what they mark as prose. Blanks the
// markup around the data: fences, quoting, numbering, and the comment marks of a paste that is all comment.
std::vector<Section> Outline(std::string& text, bool has_letters);

}  // namespace maze::format
