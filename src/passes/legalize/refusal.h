// How a pass says that it has met something that it cannot rewrite.
#pragma once

#include <functional>
#include <string_view>

#include "ir/module.h"

namespace gliss::passes {

// Reports that the target has no form for `feature`, at the source of `where`. It does not return.
using Refusal = std::function<void(ir::Value where, std::string_view feature)>;

}  // namespace gliss::passes
