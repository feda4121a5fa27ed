#include "publish/result_box.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "text/battle_words.h"

namespace albilande {

namespace {

class ResultSetter {
    Q_DECLARE_TR_FUNCTIONS(ResultSetter)

public:
    ResultSetter(const Briefing& briefing, double width)
        : m_briefing(briefing), m_width(width - 2 * kPadding - kLabelWidth) {}

    Galley box(double spare) const {
        if (!m_briefing.result.isEmpty())
            return framed(
                labelled(tr("Result"), prose({{m_briefing.result, print_type::text()}}, m_width)));
        QStringList grades;
        for (const Grade grade : {Grade::Narrow, Grade::Clear, Grade::Crushing})
            grades << Words::capitalised(BattleWords::gradeOf(grade));
        Galley all = labelled(tr("Turn"), turnTrack());
        all << space(4)
            << labelled(tr("Winner"),
                        choices({winnerIn(m_briefing, 0), winnerIn(m_briefing, 1), tr("A draw")}))
            << space(4) << labelled(tr("Grade"), choices(grades));
        Galley lines;
        while (lines.height() + kNoteLine + 4 <= std::min(spare, 7 * kNoteLine))
            lines << space(kNoteLine - 0.4) << ruledLine(m_width, 0.4, Qt::gray);
        if (!lines.strips.empty()) all << space(4) << labelled(tr("Notes"), lines);
        return framed(all);
    }

private:
    static constexpr double kPadding = 8;
    static constexpr double kLabelWidth = 62;
    static constexpr double kNoteLine = 22;

    static Galley labelled(const QString& label, const Galley& matter) {
        return marked(indented(matter, kLabelWidth), [label](QPainter& painter, QPointF corner) {
            Lettering{headingFont(14), Qt::black}.line(
                painter, {corner, QSizeF(kLabelWidth - 6, 17)}, label);
        });
    }

    /// Each strip has its own share of the frame, since a long track may run over the page.
    Galley framed(const Galley& matter) const {
        const double width = m_width + kLabelWidth + 2 * kPadding;
        const Galley inside = space(6) << indented(matter, kPadding) << space(6);
        const Galley sided = barred(indented(barred(indented(inside, 1 - width), 1), width - 1), 1);
        return keptTogether(ruledLine(width, 1) << sided << ruledLine(width, 1));
    }

    Galley turnTrack() const {
        constexpr double kHeight = 19;
        const int turns = m_briefing.mission.turns;
        const int inLine = std::min(turns, 30);
        const double pitch = std::min(28.0, m_width / std::max(1, inLine));
        Galley lines;
        for (int first = 1; first <= turns; first += inLine)
            lines << drawing(kHeight + 2, [=](QPainter& painter, QPointF corner) {
                const Lettering number{print_type::fine(), Qt::black};
                for (int turn = first; turn <= std::min(turns, first + inLine - 1); ++turn) {
                    const QRectF box(corner + QPointF((turn - first) * pitch, 0),
                                     QSizeF(pitch, kHeight));
                    paintTickBox(painter, box);
                    number.line(painter, box, QString::number(turn), Qt::AlignHCenter);
                }
            });
        return lines;
    }

    /// Three, side by side.
    Galley choices(const QStringList& names) const {
        const double pitch = m_width / 3;
        std::vector<Galley> all;
        double height = 16;
        for (const QString& name : names) {
            all.push_back(prose({{name, print_type::text()}}, pitch - 24));
            height = std::max(height, all.back().height() + 2);
        }
        return drawing(height, [all, pitch](QPainter& painter, QPointF corner) {
            for (const Galley& words : all) {
                paintTickBox(painter, {corner + QPointF(0, 2), QSizeF(12, 12)});
                words.paint(painter, corner + QPointF(18, 1.5));
                corner.rx() += pitch;
            }
        });
    }

    const Briefing& m_briefing;
    double m_width; ///< beside the labels
};

} // namespace

Galley resultBox(const Briefing& briefing, double width, double spare) {
    return ResultSetter(briefing, width).box(spare);
}

} // namespace albilande
