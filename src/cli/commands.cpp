#include "cli/commands.h"

#include "core/spelling.h"
#include "document/backups.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace albilande::cli {

QString pathIn(const Arguments& arguments) {
    return QString::fromStdString(arguments.file);
}

std::optional<std::uint64_t> seedIn(const Arguments& arguments) {
    if (!arguments.seed) return std::nullopt;
    const auto seed = parseInteger<std::uint64_t>(*arguments.seed);
    if (!seed)
        throw Error("--seed takes a whole number from 0 to " + std::to_string(UINT64_MAX) + ", not "
                    + inQuotes(*arguments.seed));
    return seed;
}

Replace replaceIn(const Arguments& arguments) {
    return arguments.force ? Replace::Anything : Replace::OwnOutput;
}

void printJson(const Json& value, const Console& console) {
    // A refused line is quoted in its error, and need not be good UTF-8.
    console.out << value.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

std::unique_ptr<Document> openForPlay(const Arguments& arguments, const Console& console) {
    auto document = Document::open(pathIn(arguments));
    QObject::connect(document.get(), &Document::setAside, [&console, open = document.get()] {
        const std::vector<Backup> backups = Backups(open->path()).list();
        if (const auto kept = std::ranges::find(backups, Backup::Kind::Undone, &Backup::kind);
            kept != backups.end())
            console.err << "The results and notes that were undone are kept in "
                        << kept->path.toStdString() << '\n';
    });
    return document;
}

} // namespace albilande::cli
