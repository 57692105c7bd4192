#pragma once

#include <string_view>
#include <vector>

#include "format/scanner.hpp"

namespace maze::format {

struct Section {
  Scanner input;
  std::string_view answer;  // Empty if none came along.
};

// Parts a Source's text by its headings into inputs and their answers, and leaves out what they mark as prose.
std::vector<Section> Outline(Scanner text);

}  // namespace maze::format
