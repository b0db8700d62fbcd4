#include "asmgen/diagnostic.hpp"

#include <utility>

namespace msx2kit {

std::string to_string(const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    std::string text = place.file.empty() ? "msx2kit" : place.file.string();
    if (place.line > 0) text += ":" + std::to_string(place.line);
    if (place.line > 0 && place.column > 0) text += ":" + std::to_string(place.column);
    text += ": error: " + diagnostic.fault;
    if (!diagnostic.help.empty()) text += "\n  help: " + diagnostic.help;
    return text;
}

Error::Error(Place place, std::string fault, std::string help)
    : Error(Diagnostic{std::move(place), std::move(fault), std::move(help)}) {}

Error::Error(Diagnostic diagnostic) : std::runtime_error(to_string(diagnostic)), diagnostic_(std::move(diagnostic)) {}

}  // namespace msx2kit
