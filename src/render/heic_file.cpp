#include "render/heic_file.h"

#include "render/byte_reader.h"

#include <QByteArrayList>
#include <algorithm>
#include <map>
#include <vector>

namespace albilande {
namespace {

struct HeicBox {
    QByteArray name;
    QByteArrayView data;
};

HeicBox nextBox(ByteReader& in) {
    const quint64 size = in.number(4);
    const QByteArray name = in.name();
    if (size == 0) return {name, in.take(static_cast<quint64>(in.rest().size()))};
    return {name, in.take(size == 1 ? in.number(8) - 16 : size - 8)};
}

std::vector<HeicBox> boxesIn(ByteReader in) {
    constexpr std::size_t kMost = 10'000;
    std::vector<HeicBox> boxes;
    while (!in.atEnd() && boxes.size() <= kMost) boxes.push_back(nextBox(in));
    if (!in.atEnd()) throw Malformed();
    return boxes;
}

/// Empty if there is none.
QByteArrayView boxNamed(QByteArrayView boxes, const char* name) {
    for (ByteReader in(boxes); !in.atEnd();)
        if (const HeicBox box = nextBox(in); box.name == name) return box.data;
    return {};
}

QByteArray boxed(const QByteArray& name, const QByteArray& data) {
    return bytesOfNumber(data.size() + 8, 4) + name + data;
}

/// Most boxes begin with a byte for their version, and three of flags.
quint64 versionOfBox(ByteReader& in) {
    return in.number(4) >> 24U;
}

class HeicCopier {
public:
    explicit HeicCopier(const QByteArray& file) : m_file(file) {
        ByteReader meta(boxNamed(file, "meta"));
        versionOfBox(meta);
        m_meta = meta.rest();
        ByteReader primary(boxNamed(m_meta, "pitm"));
        m_primary = primary.number(versionOfBox(primary) == 0 ? 2 : 4);
        readProperties();
        readReferences();
        keep(m_primary, 0);
        readTypes();
        readData();
    }

    QByteArray copy() const {
        QByteArray data;
        for (const auto& [id, item] : m_items) data += item.data;
        // The heading says where the data is, and so depends on its own length.
        return heading(heading(0).size() + 8) + boxed("mdat", data);
    }

private:
    struct Item {
        QByteArray type;
        QByteArray data;
    };
    struct Reference {
        QByteArray kind;
        quint64 from;
        std::vector<quint64> to{};
    };

    void readProperties() {
        const QByteArrayView both = boxNamed(m_meta, "iprp");
        m_properties = boxesIn(ByteReader(boxNamed(both, "ipco")));
        for (const HeicBox& box : boxesIn(ByteReader(both))) {
            if (box.name != "ipma") continue;
            ByteReader in(box.data);
            const quint64 form = in.number(4);
            for (quint64 left = std::min<quint64>(in.number(4), 0xFFFF); left > 0; --left) {
                std::vector<quint64>& uses = m_uses[in.number(form >> 24U == 0 ? 2 : 4)];
                for (quint64 count = in.number(1); count > 0; --count) {
                    const quint64 use = in.number(form & 1U ? 2 : 1);
                    uses.push_back(form & 1U ? use : (use & 0x80U) << 8U | (use & 0x7FU));
                }
            }
        }
    }

    void readReferences() {
        ByteReader all(boxNamed(m_meta, "iref"));
        if (all.atEnd()) return;
        const quint64 width = versionOfBox(all) == 0 ? 2 : 4;
        for (const HeicBox& box : boxesIn(all)) {
            ByteReader in(box.data);
            Reference reference{box.name, in.number(width)};
            for (quint64 left = in.number(2); left > 0; --left)
                reference.to.push_back(in.number(width));
            if (box.name == "dimg" || box.name == "prem"
                || (box.name == "auxl" && isTransparency(reference.from)))
                m_references.push_back(std::move(reference));
        }
    }

    /// The top bit of a use says that it is essential, and the rest count properties from 1.
    const HeicBox* propertyFor(quint64 use) const {
        const quint64 index = (use & 0x7FFFU) - 1;
        return index < m_properties.size() ? &m_properties[index] : nullptr;
    }

    bool isTransparency(quint64 id) {
        return std::ranges::any_of(m_uses[id], [&](quint64 use) {
            const HeicBox* property = propertyFor(use);
            return property && property->name == "auxC"
                   && (property->data.contains("auxid:1") || property->data.contains(":alpha"));
        });
    }

    void keep(quint64 id, int depth) {
        if (id > 0xFFFF || depth > 8) throw Malformed();
        if (!m_items.try_emplace(id).second) return;
        m_uses.try_emplace(id);
        for (const Reference& reference : m_references)
            if (reference.from == id)
                for (const quint64 part : reference.to) keep(part, depth + 1);
            else if (reference.kind == "auxl" && std::ranges::count(reference.to, id) > 0)
                keep(reference.from, depth + 1);
    }

    void readTypes() {
        ByteReader all(boxNamed(m_meta, "iinf"));
        all.take(versionOfBox(all) == 0 ? 2 : 4);
        for (const HeicBox& box : boxesIn(all)) {
            ByteReader in(box.data);
            const auto item = m_items.find(in.number(versionOfBox(in) == 2 ? 2 : 4));
            in.take(2);
            if (item != m_items.end()) item->second.type = in.name();
        }
        for (const auto& [id, item] : m_items)
            if (!QByteArrayList{"hvc1", "av01", "grid", "iden", "iovl"}.contains(item.type))
                throw Malformed();
    }

    void readData() {
        ByteReader in(boxNamed(m_meta, "iloc"));
        const quint64 version = versionOfBox(in);
        const quint64 widths = in.number(2);
        const auto field = [&](unsigned shift) { return in.number(widths >> shift & 0xFU); };
        const QByteArrayView inside = boxNamed(m_meta, "idat");
        qsizetype room = m_file.size();
        for (quint64 left = in.number(version < 2 ? 2 : 4); left > 0; --left) {
            const auto item = m_items.find(in.number(version < 2 ? 2 : 4));
            const quint64 method = version > 0 ? in.number(2) : 0;
            in.take(2);
            const quint64 base = field(4);
            for (quint64 extents = in.number(2); extents > 0; --extents) {
                if (version > 0) field(0);
                const quint64 offset = base + field(12);
                const quint64 length = field(8);
                if (length == 0 || method > 1) throw Malformed();
                if (item == m_items.end()) continue;
                ByteReader source(method == 0 ? m_file : inside);
                source.take(offset);
                item->second.data.append(source.take(length));
                room -= static_cast<qsizetype>(length);
                if (room < 0) throw Malformed();
            }
        }
    }

    QByteArray properties() const {
        static const QByteArrayList kNeeded{"hvcC", "av1C", "ispe", "colr", "pixi", "irot",
                                            "imir", "clap", "pasp", "auxC", "clli", "mdcv"};
        std::vector<const HeicBox*> kept;
        QByteArray uses = bytesOfNumber(1, 4) + bytesOfNumber(m_items.size(), 4);
        for (const auto& [id, item] : m_items) {
            QByteArray own;
            for (const quint64 use : m_uses.at(id)) {
                const HeicBox* property = propertyFor(use);
                if (!property || !kNeeded.contains(property->name)) continue;
                const auto index = std::ranges::find(kept, property) - kept.begin();
                if (index == std::ssize(kept)) kept.push_back(property);
                own += bytesOfNumber((use & 0x8000U) | static_cast<quint64>(index + 1), 2);
            }
            uses += bytesOfNumber(id, 2) + bytesOfNumber(own.size() / 2, 1) + own;
        }
        QByteArray all;
        for (const HeicBox* property : kept)
            all += boxed(property->name, property->data.toByteArray());
        return boxed("iprp", boxed("ipco", all) + boxed("ipma", uses));
    }

    QByteArray heading(qsizetype dataAt) const {
        const QByteArray plain(4, '\0');
        QByteArray types = plain + bytesOfNumber(m_items.size(), 2);
        QByteArray places = plain + bytesOfNumber(0x4400, 2) + bytesOfNumber(m_items.size(), 2);
        for (const auto& [id, item] : m_items) {
            types += boxed("infe", bytesOfNumber(0x02000000 + (id == m_primary ? 0 : 1), 4)
                                       + bytesOfNumber(id << 16U, 4) + item.type + '\0');
            places += bytesOfNumber(id, 2) + bytesOfNumber(item.data.isEmpty() ? 0 : 1, 4);
            if (item.data.isEmpty()) continue;
            places += bytesOfNumber(dataAt, 4) + bytesOfNumber(item.data.size(), 4);
            dataAt += item.data.size();
        }
        QByteArray references;
        for (const Reference& reference : m_references) {
            if (!m_items.contains(reference.from)) continue;
            QByteArray ids =
                bytesOfNumber(reference.from, 2) + bytesOfNumber(reference.to.size(), 2);
            for (const quint64 id : reference.to) ids += bytesOfNumber(id, 2);
            references += boxed(reference.kind, ids);
        }
        return boxed("ftyp", boxNamed(m_file, "ftyp").toByteArray())
               + boxed("meta", plain + boxed("hdlr", plain + plain + "pict" + QByteArray(13, '\0'))
                                   + boxed("pitm", plain + bytesOfNumber(m_primary, 2))
                                   + boxed("iloc", places) + boxed("iinf", types)
                                   + (references.isEmpty() ? "" : boxed("iref", plain + references))
                                   + properties());
    }

    QByteArrayView m_file;
    QByteArrayView m_meta;
    quint64 m_primary = 0;
    std::vector<HeicBox> m_properties;
    std::map<quint64, std::vector<quint64>> m_uses; ///< of properties, by item
    std::vector<Reference> m_references;
    std::map<quint64, Item> m_items; ///< those that are kept
};

} // namespace

QByteArray strippedHeic(const QByteArray& file) {
    return HeicCopier(file).copy();
}

} // namespace albilande
