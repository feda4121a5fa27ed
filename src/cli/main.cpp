#include "cli/command_line.h"

#include <QCoreApplication>
#include <QStringList>
#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1))
        arguments.push_back(argument.toStdString());
    return albilande::cli::run(arguments, {std::cin, std::cout, std::cerr});
}
