#pragma once

#include "ui/kit/Language.h"

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace ui::shell {

/// A page of the shell's own: a title, with room beside it, above a column.
class ShellPage : public QWidget {
    Q_OBJECT

public:
    explicit ShellPage(const kit::Text& title);

protected:
    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* column() const { return m_column; }

    /// Holds the content to a readable width in a wide window.
    void resizeEvent(QResizeEvent* event) override;

private:
    QHBoxLayout* m_header;
    QVBoxLayout* m_column;
};

} // namespace ui::shell
