#include "cli/command_line.h"

#include <QGuiApplication>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include "cli/console_windows.h"

#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
#ifdef _WIN32
    const albilande::cli::Utf8Console console;
    qputenv("QT_QPA_PLATFORM", "windows"); // "offscreen" has no fonts there
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qputenv("QT_LOGGING_RULES", "default.warning=false;qt.core.locale=false");
    // Only drawing needs fonts, and they take longer to load than most commands take to run.
    const bool draws = argc > 1 && std::string_view(argv[1]) == "export";
    const auto application = draws ? std::make_unique<QGuiApplication>(argc, argv)
                                   : std::make_unique<QCoreApplication>(argc, argv);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1))
        arguments.push_back(argument.toStdString());
    return albilande::cli::run(arguments,
                               {std::cin, std::cout, std::cerr, isatty(fileno(stderr)) != 0});
}
