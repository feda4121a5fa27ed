#include "ui/editor/editor_screen.h"

#include "document/campaign_folder.h"
#include "maker/editable.h"
#include "render/pictures.h"
#include "storage/output.h"
#include "storage/scenario_file.h"
#include "storage/scenario_writer.h"
#include "text/cut_text.h"
#include "text/words.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QDir>

namespace albilande {

constexpr std::chrono::milliseconds kPauseBeforeSaving(150);

EditorScreen::EditorScreen(const QString& path) : m_slot(std::make_unique<SaveSlot>(path)) {
    m_editor = new Editor(namingFile(path,
                                     [&] {
                                         const QByteArray bytes = m_slot->read();
                                         Json scenario = parseScenario(bytes);
                                         m_typedByHand = !scenario.is_object()
                                                         || scenarioText(scenario) != bytes;
                                         return editableDraft(std::move(scenario));
                                     }),
                          false);
    m_note = plainLabel({}, Tone::Soft);
    m_editor->addControl(m_note);
    showText(m_note, m_typedByHand ? tr("This file was typed by hand, and stays as it is. Your "
                                        "changes will go in a copy beside it.")
                                   : QString());
    auto* play = new Button(
        tr("Play this"),
        [this] {
            if (flush().isEmpty()) emit playRequested(this->path());
        },
        Button::Look::Primary);
    m_editor->addControl(new Button(tr("Share as one file…"), [this] {
        askToSave(this, tr("Share the scenario"), Words::of(drafting().scenario().title), {"json"},
                  [this](const QString& copy) {
                      Json shared = drafting().json();
                      removePictureMetadata(shared);
                      writeOutput(copy, Replace::Anything, scenarioText(shared));
                  });
    }));
    m_editor->addControl(play);
    play->setEnabled(drafting().playable() != nullptr);
    setLayout(columnOf({m_editor}));
    setFocusProxy(m_editor);

    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &EditorScreen::save);
    connect(&drafting(), &Drafting::changed, this, [this, play] {
        play->setEnabled(drafting().playable() != nullptr);
        m_unsaved = true;
        m_saveTimer.start(kPauseBeforeSaving);
        emit saveStateChanged();
    });
}

EditorScreen::~EditorScreen() {
    blockSignals(true);
    flush();
}

QString EditorScreen::flush() {
    finishTyping(*this);
    save();
    return m_failure;
}

void EditorScreen::save() {
    try {
        m_slot->followMove();
        if (m_unsaved && m_typedByHand)
            writeTo(freeSavePath(QFileInfo(path()).absolutePath(),
                                 tr("%1 (edited)").arg(cutTo(campaignName(path()), 50)), ".json"));
        else if (m_unsaved)
            write(*m_slot);
        m_unsaved = false;
        m_failure.clear();
    } catch (const Error& error) {
        m_failure = QString::fromUtf8(error.what());
    }
    emit saveStateChanged();
}

void EditorScreen::moveTo(const QString& path) {
    if (m_slot->remakeAt(path))
        write(*m_slot);
    else
        writeTo(path);
    m_unsaved = false;
    save();
}

void EditorScreen::writeTo(const QString& path) {
    auto slot = std::make_unique<SaveSlot>(path);
    if (QFileInfo::exists(path)) slot->read();
    write(*slot);
    m_slot = std::move(slot);
    if (std::exchange(m_typedByHand, false))
        m_note->setText(tr("The file that you typed is as it was. Your changes are in %1.")
                            .arg(QFileInfo(path).fileName()));
}

void EditorScreen::write(SaveSlot& slot) const {
    slot.write(namingFile(slot.path(), [&] { return scenarioText(drafting().json()); }));
}

QString scenarioFolder() {
    return campaignFolder() + "/Scenarios";
}

QString keepNewScenario(const Json& draft) {
    QDir().mkpath(scenarioFolder());
    QString path =
        freeSavePath(scenarioFolder(), Words::of(draft.value("title", "Scenario")), ".json");
    writeFile(path, namingFile(path, [&] { return scenarioText(draft); }));
    return path;
}

} // namespace albilande
