#pragma once

#include "document/autosaver.h"
#include "document/picture_folder.h"

namespace albilande {

/// An open campaign, as the window and the command line share it. Every change is saved.
class Document : public QObject {
    Q_OBJECT

public:
    /// These throw FileError. Creating never overwrites.
    static std::unique_ptr<Document> create(const QString& path, Campaign campaign);
    static std::unique_ptr<Document> open(const QString& path, const ScenarioWatcher& watcher = {});

    const Campaign& campaign() const { return m_campaign; }
    const QString& path() const { return m_saver->path(); }
    const PictureFolder& pictures() const { return m_pictures; }
    SaveState saveState() const { return m_saver->state(); }

    /// From now on, every action ends by making the rolls that could change nothing.
    void spareNeedlessRolls() { m_sparesRolls = true; }

    /// These throw Error, with nothing changed, if they are refused.
    void act(const std::function<void(Recorder&)>& play);
    void undo();
    void redo();
    void annotate(const std::function<void(Notebook&)>& change);

    /// Returns once all is on disk, trying again if the last save failed. Throws Error if it is
    /// not.
    void flush();
    /// These replace a file that is there, unless it is open. They throw FileError.
    void saveCopy(const QString& path) const;
    void moveTo(const QString& path);
    /// If the player has renamed or moved the save, goes on with it there.
    void followMove();

signals:
    void changed();
    void annotated();
    /// Playing on has left undone results or notes behind, and they have been kept as a backup.
    void setAside();
    void saveStateChanged();
    /// It has another path.
    void moved();

private:
    Document(Campaign campaign, std::unique_ptr<SaveSlot> slot);
    void saveTo(std::unique_ptr<SaveSlot> slot);
    std::unique_ptr<SaveSlot> writtenTo(const QString& path) const;
    void settleIn();
    void save(bool backUp);

    Campaign m_campaign;
    PictureFolder m_pictures;
    std::unique_ptr<Autosaver> m_saver;
    bool m_sparesRolls = false;
};

/// The photos of the campaign that is, or will be, saved at a path. Asking changes nothing.
PictureFolder picturesOf(const QString& path, const Campaign& campaign);

/// These write a campaign as a new save, and never overwrite. They throw FileError, and have then
/// left nothing behind. `fill` puts its photos in; or those that it names are copied.
void saveAsNew(const Campaign& campaign, const QString& path,
               const std::function<void(const PictureFolder&)>& fill);
void saveAsNew(const Campaign& campaign, const PictureFolder& pictures, const QString& path);

/// Reads a save without opening it for play. If it is damaged, the error names the newest backup.
Campaign readCampaign(const QString& path);

} // namespace albilande
