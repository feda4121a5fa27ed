#include "tests/support/files.h"

#include "cli/command_line.h"
#include "core/limits.h"
#include "storage/files.h"

#include <QRegularExpression>
#include <sstream>

namespace albilande {

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QByteArray Folder::read(const QString& name) const {
    return readFile(path(name), limits::kSaveBytes);
}

Json Ran::json() const {
    return Json::parse(out.substr(out.rfind('\n', out.size() - 2) + 1));
}

Ran runCli(const QStringList& arguments, const std::string& input) {
    std::vector<std::string> words;
    std::ranges::transform(arguments, std::back_inserter(words), &QString::toStdString);
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(words, {in, out, err});
    // Whether a command shows its progress depends on how busy the machine is.
    static const QRegularExpression kProgress(R"(^\w+: \d+%\n)",
                                              QRegularExpression::MultilineOption);
    return {status, out.str(), QString::fromStdString(err.str()).remove(kProgress).toStdString()};
}

} // namespace albilande
