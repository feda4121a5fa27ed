#pragma once

#include "plugins/zip/zip_plugin.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace albilande {

[[noreturn]] void failAsDamagedWorkbook(const QString& cause);

/// One XML file of a workbook. Everything here throws Error if it is damaged.
class XmlPart {
public:
    explicit XmlPart(const QByteArray& bytes);

    /// Gives `visit` the name of each element inside the current one, however deep, apart from
    /// those that an earlier visit has read through. The text between them goes to `text`.
    void within(const auto& visit, QString* text = nullptr) {
        for (const int depth = m_depth; advance() && m_depth >= depth;)
            if (m_reader.isStartElement())
                visit(m_reader.name());
            else if (text && m_reader.isCharacters())
                text->append(m_reader.text());
    }
    /// These read through the current element.
    QString text();
    void skip();

    /// By its name without a prefix. It lasts until the next element is read.
    QStringView attribute(QStringView name) const;

private:
    bool advance();

    QBuffer m_buffer;
    QXmlStreamReader m_reader;
    QXmlStreamAttributes m_attributes;
    int m_depth = 0;
};

/// The files in an .xlsx or .ods, of which only so much is unpacked.
class WorkbookPackage {
public:
    explicit WorkbookPackage(const QByteArray& bytes);

    bool has(const QString& part) const;
    /// Throws Error if reading these would pass the limit.
    void checkRoomFor(const QStringList& parts) const;
    QByteArray read(const QString& part);

private:
    std::unique_ptr<ZipPlugin::File> m_file;
    std::unique_ptr<ZipPlugin::Reader> m_archive;
    std::uint64_t m_room;
};

} // namespace albilande
