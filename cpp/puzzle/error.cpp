#include "puzzle/error.hpp"

namespace maze {

std::unexpected<Error> Fail(ErrorCode code, const char* reason, std::initializer_list<Param> params) {
  return std::unexpected(Error{.code = code, .reason = reason, .params = params});
}

}  // namespace maze
