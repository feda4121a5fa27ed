#include "ui/statistics/picture_card.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/pictures.h"
#include "storage/output.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/long_job.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace albilande {

namespace {

void sayForAMoment(Button* button, const QString& news, const QString& label) {
    button->setText(news);
    QTimer::singleShot(2000, button, [button, label] { button->setText(label); });
}

} // namespace

PictureCard::PictureCard(std::shared_ptr<const Statistics> statistics)
    : m_statistics(std::move(statistics)),
      m_copy(new Button(
          tr("Copy"), [this] { copy(); }, Button::Look::Quiet)),
      m_save(new Button(tr("Save…"), [this] { save(); }, Button::Look::Quiet)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* column = columnOf({rowOf({Stretch(), m_copy, m_save}, 0), Stretch()});
    column->setContentsMargins(8, 12, 10, 8);
    setLayout(column);
    offer({});
}

void PictureCard::setTitle(const QString& title) {
    setAccessibleName(title);
    m_copy->setAccessibleName(tr("Copy the picture: %1").arg(title));
    m_save->setAccessibleName(tr("Save the picture: %1").arg(title));
}

void PictureCard::offer(Photographer photographer) {
    m_photographer = std::move(photographer);
    for (Button* button : {m_copy, m_save}) button->setVisible(m_photographer != nullptr);
}

int PictureCard::cornerWidth() const {
    return m_copy->sizeHint().width() + m_save->sizeHint().width() + 10;
}

MapStyle PictureCard::mapStyle() const {
    return Theme::current().map.suiting(m_statistics->scenario());
}

void PictureCard::paintPaper(QPainter& painter) const {
    painter.fillRect(rect(), Theme::current().window);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().rule);
    painter.setBrush(mapStyle().paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
}

void PictureCard::paintReading(QPainter& painter, QPointF beside, const QStringList& lines) const {
    constexpr double kLine = 19;
    const Theme& theme = Theme::current();
    const Lettering heading{headingFont(17), theme.text};
    const Lettering plain{bodyFont(13), theme.text};
    double widest = heading.widthOf(lines.front());
    for (const QString& line : lines) widest = std::max(widest, plain.widthOf(line));
    QRectF box(beside + QPointF(14, 8), QSizeF(std::min(widest + 22, width() - 8.0),
                                               kLine * static_cast<double>(lines.size()) + 16));
    if (box.right() > width() - 4) box.moveLeft(std::max(4.0, beside.x() - 14 - box.width()));
    box.moveTop(std::max(4.0, std::min(box.top(), height() - 4 - box.height())));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.soft);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(box, 6, 6);
    for (qsizetype i = 0; i < lines.size(); ++i)
        (i == 0 ? heading : plain)
            .line(painter,
                  {box.left() + 10, box.top() + 8 + kLine * static_cast<double>(i),
                   box.width() - 20, kLine},
                  lines[i]);
}

void PictureCard::copy() {
    const auto picture = std::make_shared<QImage>();
    runLongJob(
        this, tr("Copy the picture"),
        [picture, take = m_photographer](const Progress&) { *picture = take(); },
        [this, picture] {
            QGuiApplication::clipboard()->setImage(*picture);
            sayForAMoment(m_copy, tr("Copied"), tr("Copy"));
        });
}

void PictureCard::save() {
    askToSave(this, tr("Save the picture"), accessibleName(), {"png"}, [this](const QString& path) {
        runLongJob(
            this, tr("Save the picture"),
            [path, take = m_photographer](const Progress&) {
                writeOutput(path, Replace::Anything, pngOf(take())); // the file dialog has asked
            },
            [this] { sayForAMoment(m_save, tr("Saved"), tr("Save…")); });
    });
}

} // namespace albilande
