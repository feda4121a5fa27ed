#pragma once

#include "plugins/zip/zip_plugin.h"

#include <QByteArray>
#include <algorithm>

namespace albilande {

class ZipInMemory : public ZipPlugin::File {
public:
    explicit ZipInMemory(QByteArray bytes = {}) : m_bytes(std::move(bytes)) {}

    const QByteArray& bytes() const { return m_bytes; }
    std::int64_t size() const override { return m_bytes.size(); }

    std::int64_t read(std::int64_t at, std::span<char> bytes) override {
        const auto count = std::clamp<std::int64_t>(size() - at, 0, std::ssize(bytes));
        if (count > 0) std::copy_n(m_bytes.constData() + at, count, bytes.data());
        return count;
    }

    void write(std::int64_t at, std::string_view bytes) override {
        m_bytes.resize(std::max<qsizetype>(m_bytes.size(), at + std::ssize(bytes)));
        std::ranges::copy(bytes, m_bytes.begin() + at);
    }

private:
    QByteArray m_bytes;
};

} // namespace albilande
