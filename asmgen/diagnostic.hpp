// What the user is told about bad input.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace msx2kit {

/// Lines and columns count from 1; 0 means that there is none to give.
struct Place {
    std::filesystem::path file;
    int line = 0;
    int column = 0;
};

struct Diagnostic {
    Place place;
    std::string fault;  // what is wrong, with the figure against the limit
    std::string help;   // the way out
};

/// "file:line:column: error: fault", then "  help: ..." on a line of its own.
std::string to_string(const Diagnostic& diagnostic);

/// Carries a diagnostic up to the code that shows it.
class Error : public std::runtime_error {
public:
    Error(Place place, std::string fault, std::string help);
    const Diagnostic& diagnostic() const { return diagnostic_; }

private:
    explicit Error(Diagnostic diagnostic);
    Diagnostic diagnostic_;
};

}  // namespace msx2kit
