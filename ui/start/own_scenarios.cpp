#include "ui/start/own_scenarios.h"

#include "document/campaign_folder.h"
#include "document/save_slot.h"
#include "maker/editable.h"
#include "maker/revision.h"
#include "storage/scenario_file.h"
#include "ui/editor/editor_screen.h"
#include "ui/widgets/form.h"
#include "ui/widgets/long_job.h"

#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>

namespace albilande {

namespace {

/// The text itself is changed, so that a file that was typed keeps its comments and its layout.
QByteArray withTitle(const QByteArray& bytes, const QString& title) {
    static const QRegularExpression kTitle(R"~("title"\s*:\s*("(?:[^"\\]|\\.)*+"))~");
    const Json wanted = title.toStdString();
    const Json scenario = parseScenario(bytes);
    const Json old = JsonCursor(scenario)["title"].text();
    const QString text = QString::fromUtf8(asUtf8(bytes));
    for (const QRegularExpressionMatch& match : kTitle.globalMatch(text)) {
        if (Json::parse(match.captured(1).toStdString(), nullptr, false) != old) continue;
        QByteArray changed = QString(text)
                                 .replace(match.capturedStart(1), match.capturedLength(1),
                                          QString::fromStdString(wanted.dump()))
                                 .toUtf8();
        if (parseScenario(changed)["title"] == wanted) return changed;
    }
    throw Error(Form::tr("its title could not be found").toStdString());
}

} // namespace

void keepDraft(QWidget* parent, std::function<Json()> make, const PathUse& use) {
    const auto path = std::make_shared<QString>();
    runLongJob(
        parent, Form::tr("Making the scenario"),
        [path, make = std::move(make)](const Progress& progress) {
            const Json draft = editableDraft(make());
            progress(1);
            *path = keepNewScenario(draft);
        },
        [path, use] { use(*path); });
}

void keepCopyOf(QWidget* parent, std::function<std::shared_ptr<const Scenario>()> load,
                const PathUse& use, const std::vector<RuleSetting>& rules) {
    keepDraft(
        parent,
        [load = std::move(load), rules] {
            Json draft = draftOf(*load());
            for (const RuleSetting& rule : rules) draft["house_rules"][rule.key] = rule.value;
            return draft;
        },
        use);
}

bool isOwnScenario(const QString& path) {
    return QFileInfo::exists(path) && QFileInfo(path).absoluteDir() == QDir(scenarioFolder());
}

void renameScenario(const QString& path, const QString& title) {
    {
        SaveSlot slot(path);
        slot.write(namingFile(path, [&] { return withTitle(slot.read(), title); }));
    }
    if (campaignName(path) == fileNameFor(title)) return;
    if (QFile file(path);
        !file.rename(freeSavePath(QFileInfo(path).absolutePath(), title, ".json")))
        throw FileError(path, file.errorString().toStdString());
}

void askToRenameScenario(QWidget* parent, const QString& path, const QString& title,
                         const std::function<void()>& done) {
    auto* form = new Form(parent->window(), Form::tr("Rename the scenario"),
                          Form::tr("Campaigns that you began from it keep their names."));
    QLineEdit* name = form->addField(Form::tr("Name"), new QLineEdit(title));
    name->setMaxLength(std::max(48, static_cast<int>(title.size())));
    name->selectAll();
    form->addButton(Form::tr("Rename"), [=] {
        if (name->text().simplified().isEmpty())
            throw Error(Form::tr("It needs a name.").toStdString());
        renameScenario(path, name->text().simplified());
        done();
    });
    form->open();
}

void askToDeleteScenario(QWidget* parent, const QString& path, const QString& title,
                         const std::function<void()>& done) {
    auto* form = new Form(parent->window(), Form::tr("Delete %1?").arg(title),
                          Form::tr("It goes to the computer's bin, if there is one. Campaigns that "
                                   "you began from it have their own copy, and go on."));
    form->addButton(Form::tr("Delete it"),
                    [=] {
                        const SaveSlot unshared(path);
                        if (QFile file(path); !file.moveToTrash() && !file.remove())
                            throw FileError(path, file.errorString().toStdString());
                        done();
                    })
        ->setDefault(false);
    form->open();
}

} // namespace albilande
