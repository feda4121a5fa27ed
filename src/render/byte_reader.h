#pragma once

#include <QByteArray>
#include <concepts>

namespace albilande {

/// A file is not laid out as its format asks.
struct Malformed {};

/// Reads from the front of some bytes, and throws Malformed rather than pass their end.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes, bool bigEndian = true)
        : m_rest(bytes), m_bigEndian(bigEndian) {}

    QByteArrayView rest() const { return m_rest; }
    bool atEnd() const { return m_rest.isEmpty(); }

    QByteArrayView take(quint64 count) {
        if (count > static_cast<quint64>(m_rest.size())) throw Malformed();
        const QByteArrayView taken = m_rest.first(static_cast<qsizetype>(count));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    quint64 number(quint64 width) {
        const QByteArrayView bytes = take(width);
        quint64 value = 0;
        for (qsizetype i = 0; i < bytes.size(); ++i)
            value =
                value << 8U | static_cast<quint8>(bytes[m_bigEndian ? i : bytes.size() - 1 - i]);
        return value;
    }

    /// Four letters, as chunks and boxes are named.
    QByteArray name() { return take(4).toByteArray(); }

private:
    QByteArrayView m_rest;
    bool m_bigEndian;
};

inline QByteArray bytesOfNumber(std::integral auto number, int width, bool bigEndian = true) {
    QByteArray bytes;
    for (int i = 0; i < width; ++i)
        bytes += static_cast<char>(static_cast<quint64>(number)
                                   >> (8 * (bigEndian ? width - 1 - i : i)));
    return bytes;
}

} // namespace albilande
