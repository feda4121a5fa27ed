#include "cli/commands.h"
#include "core/error.h"

namespace albilande::cli {

void importResults(const Arguments&, const Console&) {
    throw Error("this version cannot import");
}

} // namespace albilande::cli
