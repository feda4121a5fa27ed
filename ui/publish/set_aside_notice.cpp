#include "ui/publish/set_aside_notice.h"

#include "ui/widgets/form.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <ranges>

namespace albilande {

SetAsideNotice::SetAsideNotice(Document& document) : Panel(rowOf({})), m_document(document) {
    m_news->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    layout()->addWidget(m_news);
    layout()->addWidget(new Button(tr("Show my words…"), [this] { showWordings(); }));
    hide();
}

void SetAsideNotice::setWordings(std::map<std::string, QString> wordings) {
    m_wordings = std::move(wordings);
    m_news->setText(m_wordings.size() == 1 ? tr("A passage that you rewrote is no longer told, so "
                                                "your words for it will not be published.")
                                           : tr("%1 passages that you rewrote are no longer told, "
                                                "so your words for them will not be published.")
                                                 .arg(m_wordings.size()));
    setVisible(!m_wordings.empty());
}

void SetAsideNotice::showWordings() {
    QStringList all;
    for (const QString& wording : m_wordings | std::views::values) all << wording;
    auto* form = new Form(this, tr("Words set aside"),
                          tr("The war has gone otherwise since you wrote these. You can copy them "
                             "into another passage."));
    auto* text = new QPlainTextEdit(all.join("\n\n"));
    text->setAccessibleName(form->windowTitle());
    text->setReadOnly(true);
    form->body()->addWidget(text, 1);
    form->addButton(tr("Copy them"),
                    [text] { QGuiApplication::clipboard()->setText(text->toPlainText()); });
    form->addButton(tr("Delete them for good"), [this] {
        m_document.annotate([&](Notebook& notebook) {
            for (const std::string& key : m_wordings | std::views::keys)
                notebook.rewrites.erase(key);
        });
        setWordings({});
    });
    form->setDismissal(tr("Close"));
    form->open();
}

} // namespace albilande
