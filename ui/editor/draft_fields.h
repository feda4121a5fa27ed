#pragma once

#include "ui/editor/draft_columns.h"
#include "ui/editor/page.h"

class QFormLayout;
class QLineEdit;

namespace albilande {

/// A page of lines that each hold one value of the draft, and keep it at every key.
class FieldsPage : public QWidget, public ProblemSite {
public:
    enum class Holds : std::uint8_t { Text, Number, List };

    explicit FieldsPage(Drafting& drafting) : m_drafting(drafting) {}

    void leadTo(const DraftProblem& problem) override;

protected:
    Drafting& drafting() const { return m_drafting; }
    /// `write` is given null for an empty line. With none, the value is simply put at the path.
    QLineEdit* line(const QString& name, const Path& path, Holds holds = Holds::Text,
                    const std::function<void(Json& draft, const Json& value)>& write = {});
    void addLine(QFormLayout* form, const QString& label, const std::string& path,
                 Holds holds = Holds::Text);

private:
    Drafting& m_drafting;
    std::vector<std::pair<std::string, QWidget*>> m_lines; ///< with their paths
    const QWidget* m_typing = nullptr;
};

} // namespace albilande
