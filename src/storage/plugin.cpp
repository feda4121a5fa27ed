#include "storage/plugin.h"

#include "core/error.h"
#include "core/say.h"

#include <QCoreApplication>
#include <QLibrary>

namespace albilande {

const void* loadPlugin(const char* name) {
#ifdef Q_OS_WIN
    const QString folder = "/plugins/albilande/";
#else
    const QString folder = "/../lib/albilande/";
#endif
    QLibrary library(QCoreApplication::applicationDirPath() + folder + name);
    const QFunctionPointer entry = library.resolve("albilandePlugin");
    if (!entry)
        throw Error(Say::tr("a part of Albilande is missing, so install it again: %1",
                            library.errorString()));
    return reinterpret_cast<const void* (*)()>(entry)();
}

} // namespace albilande
