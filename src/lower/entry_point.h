// The entry point: its execution model, its modes and its workgroup size.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// The interface is left for the caller.
ir::EntryPoint describe_entry_point(Context& context);

}  // namespace gliss::lower
