#include "storage/zip_pack.h"

#include "core/limits.h"
#include "core/say.h"
#include "plugins/zip/zip_plugin.h"
#include "storage/files.h"
#include "storage/format_1/pack.h"
#include "storage/json_text.h"
#include "storage/plugin.h"
#include "storage/write_failure.h"

#include <QFile>
#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

constexpr int kPackVersion = 2;
constexpr auto kHeadingPart = "pack.json";
constexpr auto kSavePart = "campaign.albilande";
constexpr auto kPhotoParts = "pictures/";
constexpr std::size_t kPhotosInAPack = 50'000;
constexpr std::int64_t kZipIndexBytes = 8 * limits::kMegabyte;
/// A pack may hold this much, and three times its own size. Any more is a zip bomb.
constexpr std::int64_t kPackAllowance = 16 * limits::kMegabyte;

class ZipOnDevice : public ZipPlugin::File {
public:
    explicit ZipOnDevice(QIODevice& device) : m_device(device) {}

    std::int64_t size() const override { return m_device.size(); }

    std::int64_t read(std::int64_t at, std::span<char> bytes) override {
        if (m_indexRoom) *m_indexRoom -= std::ssize(bytes);
        if (m_indexRoom && *m_indexRoom < 0)
            throw Error(Say::tr("has more than the limit of %1 photos", kPhotosInAPack));
        const qint64 count = moveTo(at) ? m_device.read(bytes.data(), std::ssize(bytes)) : -1;
        if (count < 0) throw Error(Say::tr("could not be read: %1", m_device.errorString()));
        return count;
    }

    void write(std::int64_t at, std::string_view bytes) override {
        const QByteArrayView view(bytes);
        if (!moveTo(at) || m_device.write(view.data(), view.size()) != view.size())
            throw Error(whyNotWritten(m_device));
    }

    /// The whole index is kept in memory, so only so much of one is read.
    std::unique_ptr<ZipPlugin::Reader> open() {
        m_indexRoom = kZipIndexBytes;
        auto reader = plugin<ZipPlugin>().open(*this);
        m_indexRoom.reset();
        return reader;
    }

private:
    bool moveTo(std::int64_t at) { return m_device.pos() == at || m_device.seek(at); }

    QIODevice& m_device;
    std::optional<std::int64_t> m_indexRoom;
};

auto unzipping(const auto& work) {
    try {
        return work();
    } catch (const ZipPlugin::Failure& failure) {
        throw Error(Say::tr("is damaged or cut short (%1)", failure.what()));
    }
}

class ZipPack : public PackReader {
public:
    explicit ZipPack(std::unique_ptr<QFile> file)
        : m_file(std::move(file)),
          m_device(*m_file),
          m_zip(unzipping([&] { return m_device.open(); })) {
        if (!m_zip->sizeOf(kHeadingPart) || !m_zip->sizeOf(kSavePart))
            throw Error(Say::tr("is not an Albilande pack: it needs %1 and %2 in it", kHeadingPart,
                                kSavePart));
        const Json heading = parseJson(part(kHeadingPart, limits::kMegabyte));
        checkFormat(JsonCursor(heading), kPackFormat, kPackVersion, Say::tr("pack"));
    }

    QByteArray save() override {
        checkSizeOf({});
        return part(kSavePart, limits::kSaveBytes);
    }

    QByteArray photo(const std::string& name) override {
        return part(kPhotoParts + name, limits::kFileBytes);
    }

    void checkSizeOf(const std::set<std::string>& photos) const override {
        auto room = static_cast<std::uint64_t>(kPackAllowance + 3 * m_device.size());
        const auto spend = [&](const std::string& name) {
            const std::uint64_t size = m_zip->sizeOf(name).value_or(0);
            if (size > room)
                throw Error(Say::tr("would unpack to far more than its own size, which no pack "
                                    "from Albilande does"));
            room -= size;
        };
        spend(kSavePart);
        for (const std::string& name : photos) spend(kPhotoParts + name);
    }

private:
    QByteArray part(const std::string& name, std::int64_t limit) {
        const std::uint64_t size = m_zip->sizeOf(name).value_or(0);
        if (size == 0) return {};
        if (size > static_cast<std::uint64_t>(limit))
            throw Error(Say::tr("is larger than the limit of %1 MB", limit / limits::kMegabyte));
        QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
        unzipping([&] { m_zip->read(name, {bytes.data(), size}); });
        return bytes;
    }

    std::unique_ptr<QFile> m_file;
    ZipOnDevice m_device;
    std::unique_ptr<ZipPlugin::Reader> m_zip;
};

} // namespace

std::unique_ptr<PackReader> openPack(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (QFileInfo(path).isFile() && file->open(QIODevice::ReadOnly) && file->peek(2) == "PK")
        return std::make_unique<ZipPack>(std::move(file));
    return format_1::openPack(path);
}

void writePack(QIODevice& file, const QByteArray& save, const std::set<std::string>& photos,
               const std::function<QByteArray(const std::string& name)>& photo) {
    if (photos.size() > kPhotosInAPack)
        throw Error(Say::tr("would have more than the limit of %1 photos", kPhotosInAPack));
    const auto viewOf = [](const QByteArray& bytes) {
        return std::string_view(bytes.data(), static_cast<std::size_t>(bytes.size()));
    };
    const std::string heading = Json{{"format", kPackFormat}, {"version", kPackVersion}}.dump();
    // A larger save might shrink so well that it was taken for a bomb.
    std::vector<ZipPlugin::Part> parts{
        {kHeadingPart, false, [&] { return std::string_view(heading); }},
        {kSavePart, save.size() <= kPackAllowance, [&] { return viewOf(save); }}};
    QByteArray inHand;
    for (const std::string& name : photos)
        parts.push_back({kPhotoParts + name, false, [&] { return viewOf(inHand = photo(name)); }});
    ZipOnDevice device(file);
    try {
        plugin<ZipPlugin>().write(device, parts);
    } catch (const ZipPlugin::Failure& failure) {
        throw Error(Say::tr("could not be written: %1", failure.what()));
    }
}

} // namespace albilande
