#include "document/document.h"

#include "campaign/rolls.h"
#include "core/limits.h"
#include "core/say.h"
#include "document/backups.h"
#include "document/side_folders.h"
#include "storage/files.h"

#include <QDir>
#include <QScopeGuard>

namespace albilande {
namespace {

Campaign campaignIn(const QString& path, const QByteArray& bytes, bool* upgraded = nullptr,
                    const ScenarioWatcher& watcher = {}) {
    try {
        return parseSave(bytes, upgraded, watcher);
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

void writeWhole(SaveSlot& slot, const Campaign& campaign,
                const std::function<void(const PictureFolder&)>& fill) {
    slot.checkWritable();
    const QByteArray bytes = saveOf(slot.path(), campaign);
    takeName({slot.path(), campaign.origin().identity});
    const PictureFolder pictures(slot.path());
    auto takeBack = qScopeGuard([&] { QDir(pictures.path()).removeRecursively(); });
    if (QFileInfo::exists(pictures.path())) takeBack.dismiss();
    fill(pictures);
    slot.write(bytes);
    takeBack.dismiss();
    if (!campaign.canUndo()) return;
    try {
        // A copy with a backup of its own is never taken for its original under a new name.
        Backups(slot.path()).keep(Backup::Kind::Turn, campaign.now().turn(), bytes);
    } catch (const FileError&) {
        return; // the save itself is good
    }
}

auto copyingFrom(const PictureFolder& pictures, const Campaign& campaign) {
    return [&](const PictureFolder& to) { pictures.copyTo(to, campaign.notebook().photos()); };
}

} // namespace

PictureFolder picturesOf(const QString& path, const Campaign& campaign) {
    const QString save = Backups::originalOf(path);
    PictureFolder own(save);
    if (own.missingOf(campaign.notebook().photos()).empty()) return own;
    return PictureFolder(save, namesNear({save, campaign.origin().identity}));
}

void saveAsNew(const Campaign& campaign, const QString& path,
               const std::function<void(const PictureFolder&)>& fill) {
    SaveSlot slot(path);
    writeWhole(slot, campaign, fill);
}

void saveAsNew(const Campaign& campaign, const PictureFolder& pictures, const QString& path) {
    saveAsNew(campaign, path, copyingFrom(pictures, campaign));
}

Campaign readCampaign(const QString& path) {
    return campaignIn(path, readFile(path, limits::kSaveBytes));
}

Document::Document(Campaign campaign, std::unique_ptr<SaveSlot> slot)
    : m_campaign(std::move(campaign)), m_pictures(slot->path()) {
    saveTo(std::move(slot));
}

std::unique_ptr<Document> Document::create(const QString& path, Campaign campaign) {
    auto slot = std::make_unique<SaveSlot>(path);
    writeWhole(*slot, campaign, [](const PictureFolder&) {});
    return std::unique_ptr<Document>(new Document(std::move(campaign), std::move(slot)));
}

std::unique_ptr<Document> Document::open(const QString& path, const ScenarioWatcher& watcher) {
    auto slot = std::make_unique<SaveSlot>(path);
    const QByteArray bytes = slot->read();
    bool upgraded = false;
    std::unique_ptr<Document> document(
        new Document(campaignIn(path, bytes, &upgraded, watcher), std::move(slot)));
    if (upgraded) document->m_saver->keepBeforeWriting(bytes, document->m_campaign.now().turn());
    document->settleIn();
    return document;
}

void Document::act(const std::function<void(Recorder&)>& play) {
    const auto inFull = [&](Recorder& recorder) {
        play(recorder);
        if (m_sparesRolls) playNeedlessRolls(recorder);
    };
    const bool leavesWorkBehind = m_campaign.hasUndoneWork();
    if (leavesWorkBehind) {
        Campaign next = m_campaign;
        if (!next.act(inFull)) return;
        Campaign whole = m_campaign;
        while (whole.canRedo()) whole.redo();
        followMove();
        Backups(path()).keep(Backup::Kind::Undone, whole.now().turn(), saveOf(path(), whole));
        m_campaign = std::move(next);
    } else if (!m_campaign.act(inFull)) {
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
    const bool hadFailed = !saveState().pending && !saveState().failure.isEmpty();
    if (hadFailed || m_saver->wait().missing) save(true);
    if (const QString failure = m_saver->wait().failure; !failure.isEmpty())
        throw Error(failure.toStdString());
}

void Document::saveCopy(const QString& path) const {
    writtenTo(path);
}

void Document::moveTo(const QString& path) {
    if (m_saver->idleSlot().remakeAt(path)) {
        flush();
        return;
    }
    const QString former = this->path();
    saveTo(writtenTo(path));
    bringFoldersFrom(former, {path, m_campaign.origin().identity});
    m_pictures = PictureFolder(path);
    emit moved();
    emit saveStateChanged();
}

void Document::followMove() {
    if (QFileInfo::exists(path()) || !m_saver->idleSlot().followMove()) return;
    settleIn();
    if (saveState().missing) m_saver->save(Snapshot(m_campaign), true);
    emit moved();
    emit saveStateChanged();
}

std::unique_ptr<SaveSlot> Document::writtenTo(const QString& path) const {
    auto slot = std::make_unique<SaveSlot>(path);
    if (QFileInfo::exists(path)) slot->read();
    m_saver->wait();
    writeWhole(*slot, m_campaign, copyingFrom(m_pictures, m_campaign));
    return slot;
}

void Document::saveTo(std::unique_ptr<SaveSlot> slot) {
    m_saver = std::make_unique<Autosaver>(std::move(slot));
    connect(m_saver.get(), &Autosaver::finished, this, [this] {
        if (saveState().missing) followMove();
        emit saveStateChanged();
    });
}

void Document::settleIn() {
    const SavePlace place{path(), m_campaign.origin().identity};
    takeName(place);
    m_pictures = picturesOf(path(), m_campaign);
    // Photos that are on another disk take a while, and can be read where they are meanwhile.
    m_saver->run(
        [place, photos = m_campaign.notebook().photos()] { gatherBelongings(place, photos); });
}

void Document::save(bool backUp) {
    followMove();
    m_saver->save(Snapshot(m_campaign), backUp);
    emit saveStateChanged();
}

} // namespace albilande
