#pragma once

#include "document/save_slot.h"
#include "ui/editor/editor.h"

#include <QTimer>

class QLabel;

namespace albilande {

/// The editor on a scenario's file, which it saves after every change.
class EditorScreen : public QWidget {
    Q_OBJECT

public:
    /// Throws FileError.
    explicit EditorScreen(const QString& path);
    ~EditorScreen() override;

    Drafting& drafting() const { return m_editor->drafting(); }
    const QString& path() const { return m_slot->path(); }
    /// Writes anything that is not yet written. Gives why it could not, or nothing.
    QString flush();
    const QString& failure() const { return m_failure; }
    /// Goes on in another file. Throws FileError.
    void moveTo(const QString& path);

    bool isUnsaved() const { return m_unsaved; }

signals:
    void playRequested(const QString& path);
    void saveStateChanged();

private:
    void save();
    void writeTo(const QString& path);
    void write(SaveSlot& slot) const;

    std::unique_ptr<SaveSlot> m_slot;
    Editor* m_editor;
    QLabel* m_note;
    QTimer m_saveTimer;
    bool m_typedByHand = false; ///< so saving would lose its comments and layout
    bool m_unsaved = false;
    QString m_failure;
};

/// Where the player's own scenarios go.
QString scenarioFolder();
/// Writes a draft to a new file there, and gives its path. Throws FileError.
QString keepNewScenario(const Json& draft);

} // namespace albilande
