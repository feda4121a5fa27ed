#include "ui/widgets/long_job.h"

#include "ui/widgets/form.h"

#include <QPointer>
#include <QProgressBar>
#include <QThreadPool>
#include <QTimer>
#include <atomic>

namespace albilande {

namespace {

/// A box for any window but the one in front could open behind that, or be shut out by it.
QWidget* frontOf(QWidget* parent) {
    QWidget* front = parent->window();
    for (QDialog* dialog : front->findChildren<QDialog*>())
        if (dialog->isVisible()) front = dialog;
    return front;
}

class LongJob : public QObject {
public:
    LongJob(QWidget* parent, QString title, std::function<void()> done)
        : QObject(parent), m_parent(parent), m_title(std::move(title)), m_done(std::move(done)) {
        connect(&m_clock, &QTimer::timeout, this, [this] { showProgress(); });
        m_clock.start(400);
    }

    ~LongJob() override {
        m_cancelled = true;
        m_thread.waitForDone();
        if (m_form) m_form->deleteLater();
    }

    void start(std::function<void(const Progress&)> work) {
        m_thread.start([this, work = std::move(work)] {
            try {
                work([this](double share) { report(share); });
            } catch (const Cancelled&) {
                m_abandoned = true;
            } catch (const std::exception& error) {
                m_failure = QString::fromUtf8(error.what());
            }
            QMetaObject::invokeMethod(this, [this] { finish(); }, Qt::QueuedConnection);
        });
    }

private:
    void report(double share) {
        if (m_cancelled) throw Cancelled();
        m_percent = qRound(100 * share);
    }

    void showProgress() {
        if (m_cancelled) return;
        if (!m_form) {
            m_form = new Form(frontOf(m_parent), m_title);
            m_bar = new QProgressBar;
            m_bar->setAccessibleName(m_title);
            m_form->body()->addWidget(m_bar);
            connect(m_form, &QDialog::rejected, this, [this] { m_cancelled = true; });
            m_form->open();
            m_clock.start(100);
        }
        m_bar->setValue(m_percent);
    }

    void finish() {
        m_clock.stop();
        if (m_form) m_form->accept();
        deleteLater();
        if (!m_failure.isEmpty())
            tell(frontOf(m_parent), m_title, m_failure);
        else if (!m_abandoned)
            m_done();
    }

    QWidget* m_parent;
    QString m_title;
    std::function<void()> m_done;
    QTimer m_clock;
    QPointer<Form> m_form;
    QProgressBar* m_bar = nullptr;
    std::atomic<int> m_percent = 0;
    std::atomic<bool> m_cancelled = false;
    bool m_abandoned = false;
    QString m_failure;
    QThreadPool m_thread;
};

} // namespace

void runLongJob(QWidget* parent, const QString& title, std::function<void(const Progress&)> work,
                std::function<void()> done) {
    (new LongJob(parent, title, std::move(done)))->start(std::move(work));
}

void tellTroubles(QWidget* parent, const QString& title, const QStringList& lines) {
    if (lines.empty()) return;
    constexpr int kWidth = 600;
    auto* form = new Form(frontOf(parent), title);
    QLabel* text = plainLabel(lines.join("\n\n"));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QScrollArea* area = scrolling(columnOf({text, Stretch()}));
    area->setFocusPolicy(Qt::TabFocus);
    area->setMinimumWidth(kWidth);
    area->setFixedHeight(std::min(text->heightForWidth(kWidth - 20) + 12, 340));
    form->body()->addWidget(area);
    form->setDismissal(Form::tr("Close"));
    form->open();
}

} // namespace albilande
