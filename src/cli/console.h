#pragma once

#include <iosfwd>

namespace albilande::cli {

/// The standard streams, all in UTF-8.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;
};

} // namespace albilande::cli
