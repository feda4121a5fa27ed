#include "text/table_rules.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace albilande {

QString tableRule(std::string_view key) {
    static const QJsonObject kRules = [] {
        QFile file(":/data/stock/table_rules.json");
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                              : QJsonObject();
    }();
    return kRules.value(QString::fromUtf8(QByteArrayView(key))).toString();
}

} // namespace albilande
