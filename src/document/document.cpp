#include "document/document.h"

#include "core/limits.h"
#include "core/say.h"
#include "document/backups.h"
#include "storage/files.h"

namespace albilande {
namespace {

Campaign campaignIn(const QString& path, const QByteArray& bytes) {
    try {
        return parseSave(bytes);
    } catch (const Error& error) {
        std::string cause = error.what();
        if (const std::vector<Backup> backups = Backups(path).list(); !backups.empty())
            cause += Say::tr("\nhas been left alone; its newest backup is %1",
                             QDir::toNativeSeparators(backups.front().path));
        throw FileError(path, cause);
    }
}

QByteArray saveOf(const QString& path, const Campaign& campaign) {
    return namingFile(path, [&] { return SaveWriter().bytesOf(Snapshot(campaign)); });
}

} // namespace

PictureFolder picturesOf(const QString& path, const Campaign&) {
    return PictureFolder(path);
}

void saveAsNew(const Campaign& campaign, const PictureFolder& pictures, const QString& path) {
    SaveSlot(path).write(saveOf(path, campaign));
    pictures.copyTo(PictureFolder(path), campaign.notebook());
}

Campaign readCampaign(const QString& path) {
    return campaignIn(path, readFile(path, limits::kSaveBytes));
}

Document::Document(Campaign campaign, std::unique_ptr<SaveSlot> slot)
    : m_campaign(std::move(campaign)) {
    saveTo(std::move(slot));
}

std::unique_ptr<Document> Document::create(const QString& path, Campaign campaign) {
    auto slot = std::make_unique<SaveSlot>(path);
    slot->write(saveOf(path, campaign));
    return std::unique_ptr<Document>(new Document(std::move(campaign), std::move(slot)));
}

std::unique_ptr<Document> Document::open(const QString& path) {
    auto slot = std::make_unique<SaveSlot>(path);
    Campaign campaign = campaignIn(path, slot->read());
    return std::unique_ptr<Document>(new Document(std::move(campaign), std::move(slot)));
}

PictureFolder Document::pictures() const {
    return picturesOf(path(), m_campaign);
}

void Document::act(const std::function<void(Recorder&)>& play) {
    const bool leavesWorkBehind = m_campaign.hasUndoneWork();
    if (leavesWorkBehind) {
        Campaign next = m_campaign;
        if (!next.act(play)) return;
        Campaign whole = m_campaign;
        while (whole.canRedo()) whole.redo();
        Backups(path()).setAside(whole.now().turn(), saveOf(path(), whole));
        m_campaign = std::move(next);
    } else if (!m_campaign.act(play)) {
        return;
    }
    save(true);
    emit changed();
    if (leavesWorkBehind) emit setAside();
}

void Document::undo() {
    m_campaign.undo();
    save(false);
    emit changed();
}

void Document::redo() {
    m_campaign.redo();
    save(false);
    emit changed();
}

void Document::annotate(const std::function<void(Notebook&)>& change) {
    m_campaign.annotate(change);
    save(true);
    emit annotated();
}

void Document::flush() {
    if (!saveState().pending && !saveState().failure.isEmpty())
        m_saver->save(Snapshot(m_campaign), true);
    if (const QString failure = m_saver->wait().failure; !failure.isEmpty())
        throw Error(failure.toStdString());
}

void Document::saveCopy(const QString& path) const {
    writtenTo(path);
}

void Document::moveTo(const QString& path) {
    saveTo(writtenTo(path));
    emit saveStateChanged();
}

std::unique_ptr<SaveSlot> Document::writtenTo(const QString& path) const {
    auto slot = std::make_unique<SaveSlot>(path);
    if (QFileInfo::exists(path)) slot->read();
    pictures().copyTo(PictureFolder(path), m_campaign.notebook());
    slot->write(saveOf(path, m_campaign));
    return slot;
}

void Document::saveTo(std::unique_ptr<SaveSlot> slot) {
    m_saver = std::make_unique<Autosaver>(std::move(slot));
    connect(m_saver.get(), &Autosaver::finished, this, &Document::saveStateChanged);
}

void Document::save(bool backUp) {
    m_saver->save(Snapshot(m_campaign), backUp);
    emit saveStateChanged();
}

} // namespace albilande
