#pragma once

#include "format/values.hpp"

namespace maze::format {

// Deals values out to a format's parameters, case after case: by name where they have one, otherwise by kind and
// order. Every value must find a place, if only as a case's expected answer.
bool ReadArguments(const Values& values, Attempt& attempt);

}  // namespace maze::format
