#include "core/alongside.h"
#include "core/say.h"
#include "render/fonts.h"
#include "ui/theme/theme.h"
#include "ui/window/file_opener.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTranslator>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Albilande");
    QApplication::setApplicationVersion(ALBILANDE_VERSION);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::translate("main", "A campaign to open."),
                                 "[FILE]");
    parser.process(application);

    QTranslator translator;
    if (translator.load(QLocale(), "albilande", "_",
                        QStandardPaths::locate(QStandardPaths::AppDataLocation, "translations",
                                               QStandardPaths::LocateDirectory)))
        QApplication::installTranslator(&translator);
    albilande::Say::translateWith(
        [](const char* english) { return QApplication::translate("Say", english).toStdString(); });
    QApplication::setDesktopFileName("albilande");
    albilande::setAppearance(albilande::savedAppearance());
    // Finding the fonts and the picture formats takes as long as reading a campaign.
    auto icon = albilande::alongside([] {
        albilande::headingFont(1);
        albilande::italicFont(1);
        return QImage(":/assets/icon/albilande.svg");
    });
    albilande::MainWindow window;
    const albilande::FileOpener opener(window);
    if (parser.positionalArguments().empty())
        window.showStart();
    else
        window.open(parser.positionalArguments().front());
    QApplication::setWindowIcon(QPixmap::fromImage(icon.get()));
    window.show();
    return QApplication::exec();
}
