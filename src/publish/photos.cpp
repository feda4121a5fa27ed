#include "publish/photos.h"

#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/picture_file.h"
#include "storage/files.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>

namespace albilande {
namespace {

bool isCutShort(const QByteArray& file) {
    const auto stripped = stripPicture(file);
    return stripped && stripped->cutShort;
}

std::string cutShort() {
    return Say::tr("is cut short, so only a part of it can be seen");
}

QString suffixFor(const QByteArray& file) {
    QBuffer buffer;
    buffer.setData(file);
    const QByteArray format = formatOfPicture(file);
    if (format == "jpeg") return "jpg";
    return format.isEmpty() ? QImageReader(&buffer).format() : format;
}

QImage greyCard(int width) {
    QImage card(width, width * 3 / 4, QImage::Format_RGB32);
    card.fill(0xD8D4C8);
    QPainter painter(&card);
    Lettering{italicFont(width / 9.0), Qt::black}.line(
        painter, card.rect(), QString::fromStdString(Say::tr("Missing picture")), Qt::AlignHCenter);
    return card;
}

} // namespace

QImage readPicture(const QString& path, int longestSide) {
    return namingFile(
        path, [&] { return decodePicture(readFile(path, limits::kFileBytes), longestSide); });
}

std::string importPhoto(const PictureFolder& folder, const QString& path) {
    const QByteArray file = readFile(path, limits::kFileBytes);
    namingFile(path, [&] { return decodePicture(file, 64); });
    if (isCutShort(file)) throw FileError(path, cutShort());
    return folder.add(file, suffixFor(file));
}

void PhotoTroubles::checkWhole(const std::string& name, const QByteArray& file) {
    if (isCutShort(file)) add(name, cutShort());
}

QStringList PhotoTroubles::lines() const {
    QStringList lines;
    const auto tell = [&](const std::string& place, const std::vector<Photo>& photos) {
        for (const Photo& photo : photos)
            if (const auto cause = m_causes.find(photo.file); cause != m_causes.end())
                lines << QString::fromStdString(Say::tr(
                    "%1: the photo %2 %3", place,
                    photo.caption.empty() ? photo.file
                                          : photo.file + " (" + inQuotes(photo.caption) + ')',
                    cause->second));
    };
    std::map<std::string, BattleNotes> battles = m_campaign.notebook().battles;
    for (const BattleRecord& record : m_campaign.annals().battles)
        if (const auto notes = battles.extract(record.ready->code))
            tell(Say::tr("Battle %1, in turn %2", record.number(), record.turn),
                 notes.mapped().photos);
    for (const auto& [code, notes] : battles)
        tell(Say::tr("The undone battle %1", code), notes.photos);
    for (const JournalEntry& entry : m_campaign.notebook().journal)
        tell(Say::tr("The journal for turn %1", entry.turn), entry.photos);
    for (const JournalEntry& entry : m_campaign.notebook().abandonedJournal)
        tell(Say::tr("The undone journal for turn %1", entry.turn), entry.photos);
    return lines;
}

QByteArray storedPhoto(const PictureFolder& folder, const std::string& name) {
    const QString path = folder.pathOf(name);
    if (!QFileInfo::exists(path))
        throw Error(Say::tr("is missing from %1", QDir::toNativeSeparators(folder.path())));
    try {
        return readFile(path, limits::kFileBytes);
    } catch (const FileError& error) {
        throw Error(QString::fromUtf8(error.what()).mid(path.size() + 2).toStdString());
    }
}

QImage loadPhoto(const PictureFolder& folder, const std::string& name, int longestSide,
                 PhotoTroubles& troubles) {
    try {
        const QByteArray file = storedPhoto(folder, name);
        troubles.checkWhole(name, file);
        return decodePicture(file, longestSide);
    } catch (const Error& error) {
        troubles.add(name, error.what());
        return greyCard(std::min(longestSide, 400));
    }
}

QStringList troublesWithPictures(const Scenario& scenario, const std::set<std::string>& names) {
    QStringList lines;
    for (const auto& [name, text] : scenario.pictures) {
        try {
            if (names.contains(name))
                checkPicture(QByteArray::fromBase64(QByteArray::fromStdString(text)));
        } catch (const Error& error) {
            lines << QString::fromStdString(
                Say::tr("The scenario: the picture %1 %2", inQuotes(name), error.what()));
        }
    }
    return lines;
}

} // namespace albilande
