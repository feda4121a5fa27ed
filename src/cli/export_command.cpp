#include "cli/commands.h"
#include "core/error.h"

namespace albilande::cli {

void exportFile(const Arguments&, const Console&) {
    throw Error("this version cannot export");
}

} // namespace albilande::cli
