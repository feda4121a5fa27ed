#include "storage/format_1/pack.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/files.h"
#include "storage/json_text.h"

#include <nlohmann/json.hpp>

namespace albilande::format_1 {
namespace {

class JsonPack : public PackReader {
public:
    explicit JsonPack(const QString& path)
        : m_document(parseJson(readFile(path, limits::kSaveBytes))) {
        checkFormat(root(), kPackFormat, 1, Say::tr("pack"));
    }

    QByteArray save() override {
        return QByteArray::fromStdString(root()["campaign"].json().dump());
    }

    QByteArray photo(const std::string& name) override {
        const auto text = root()["pictures"].find(name);
        return text ? QByteArray::fromBase64(QByteArray::fromStdString(text->text()))
                    : QByteArray();
    }

    /// Nothing in it is compressed.
    void checkSizeOf(const std::set<std::string>&) const override {}

private:
    JsonCursor root() const { return JsonCursor(m_document); }

    Json m_document;
};

} // namespace

std::unique_ptr<PackReader> openPack(const QString& path) {
    return std::make_unique<JsonPack>(path);
}

} // namespace albilande::format_1
