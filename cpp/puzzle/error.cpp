#include "puzzle/error.hpp"

#include <algorithm>

namespace maze {

std::unexpected<Error> Fail(ErrorCode code, const char* reason, std::initializer_list<Param> params) {
  Error error{.code = code, .reason = reason};
  std::copy_n(params.begin(), std::min(params.size(), error.params.size()), error.params.begin());
  return std::unexpected(error);
}

}  // namespace maze
