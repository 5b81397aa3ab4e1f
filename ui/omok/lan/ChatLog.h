#pragma once

#include "ui/kit/Language.h"

#include <QListWidget>

#include <deque>

namespace ui::omok {

/// Chat in bubbles, with game and connection events between them. Everything is drawn as plain
/// text. It follows the newest line unless the player has scrolled up, and keeps the last 500.
class ChatLog : public QListWidget {
    Q_OBJECT

public:
    explicit ChatLog(QWidget* parent = nullptr);

    /// `speaker` is for screen readers; on screen the bubble's side tells who spoke.
    void addChat(bool mine, const QString& speaker, const QString& text);
    void addEvent(const kit::Text& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QListWidgetItem* append(const kit::Text& text);

    std::deque<kit::Text> m_texts; ///< One for each row.
    bool m_following = true;
};

} // namespace ui::omok
