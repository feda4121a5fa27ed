#include "text/story/voice.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <stdexcept>

namespace albilande::story {
namespace {

/// The period's come at even intervals, so that its flavour lasts the whole war.
QStringList mingled(QStringList plain, const QStringList& own) {
    const qsizetype step = plain.size() / own.size() + 1;
    for (qsizetype i = 0; i < own.size(); ++i)
        plain.insert(std::min(i * step, plain.size()), own[i]);
    return plain;
}

} // namespace

Voice::Voice(const std::string& period) {
    add("plain");
    add(QString::fromStdString(period));
}

void Voice::add(const QString& name) {
    QFile file(":/data/voices/" + name + ".json");
    if (!file.open(QIODevice::ReadOnly)) return;
    const QJsonObject lists = QJsonDocument::fromJson(file.readAll()).object();
    for (auto list = lists.begin(); list != lists.end(); ++list) {
        const QStringList own = list->toVariant().toStringList();
        const bool isOfWords = list.key().startsWith('~');
        if (has(list.key())) m_ofThePeriod.unite({own.begin(), own.end()});
        m_lists[list.key()] = isOfWords ? own : mingled(m_lists.value(list.key()), own);
    }
}

const QStringList& Voice::operator[](const QString& key) const {
    const auto found = m_lists.find(key);
    if (found == m_lists.end()) throw std::logic_error("no phrases for " + key.toStdString());
    return *found;
}

} // namespace albilande::story
