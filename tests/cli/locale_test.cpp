#include "tests/support/files.h"

#include <QProcess>
#include <gtest/gtest.h>

namespace albilande {

namespace {

/// A locale that writes 1.234,5. It is built here, since few machines have it.
class GermanLocale : public testing::Test {
protected:
    static constexpr auto kGerman = "de_DE.UTF-8";

    void SetUp() override {
#ifndef Q_OS_LINUX
        GTEST_SKIP() << "only glibc can be given a locale by a test";
#endif
        output("C", "localedef", {"-i", "de_DE", "-f", "UTF-8", folder.path(kGerman)});
        ASSERT_EQ(output(kGerman, "locale", {"decimal_point"}), ",\n");
    }

    QByteArray output(const QString& locale, const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LOCPATH", folder.path({}));
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitCode() == 0)
            << process.readAllStandardError().toStdString();
        return process.readAllStandardOutput();
    }

    /// All that comes of a map with fractions in it, and a war on that.
    QByteArrayList filesUnder(const QString& locale) {
        const auto path = [&](const QString& name) { return folder.path(locale + '-' + name); };
        const auto run = [&](const QStringList& words) { output(locale, ALBILANDE_CLI, words); };
        const QString outlines =
            folder.write("land.svg", R"(<svg xmlns="http://www.w3.org/2000/svg">
            <path id="West" d="M0.5,0.25 H10.75 V8.5 H0.5 Z"/>
            <path id="Middle" d="M10.75,0.25 H19.5 V8.5 H10.75 Z"/>
            <path id="East" d="M19.5,0.25 H30.25 V8.5 H19.5 Z"/></svg>)");
        run({"scenario", "from-geojson", outlines, path("land.json")});
        run({"new", path("war"), "--scenario", path("land.json"), "--seed", "3"});
        run({"auto", path("war"), "--until", "end"});
        run({"export", path("war"), path("map.svg"), "--what", "map"});
        return {folder.read(locale + "-land.json"), folder.read(locale + "-map.svg"),
                output(locale, ALBILANDE_CLI, {"status", path("war"), "--turn", "1", "--json"})};
    }

    Folder folder;
};

TEST_F(GermanLocale, ChangesNoFileAndNoWar) {
    const QByteArrayList plain = filesUnder("C");
    ASSERT_TRUE(plain.front().contains("Middle"));
    EXPECT_EQ(filesUnder(kGerman), plain);
}

} // namespace

} // namespace albilande
