// A profile in the Trace Event Format, which Perfetto and speedscope open.
#pragma once

#include <string>
#include <string_view>

#include "asmgen/outputs.hpp"
#include "host-sim/profile/profile.hpp"

namespace msx2kit::cli {

/// Throws Error if the trace is not whole.
std::string trace_as_json(const sim::Trace& trace, int first_frame);
asmgen::InTheWay replace_trace(std::string_view contents);

}  // namespace msx2kit::cli
