#pragma once

#include "document/document.h"
#include "ui/widgets/parts.h"

#include <QCoreApplication>

namespace albilande {

/// Tells of rewrites whose passages are no longer told. It is hidden while there are none.
class SetAsideNotice : public Panel {
    Q_DECLARE_TR_FUNCTIONS(SetAsideNotice)

public:
    explicit SetAsideNotice(Document& document);

    /// By their keys.
    void setWordings(std::map<std::string, QString> wordings);

private:
    void showWordings();

    Document& m_document;
    QLabel* m_news = plainLabel({}, Tone::Alarm);
    std::map<std::string, QString> m_wordings;
};

} // namespace albilande
