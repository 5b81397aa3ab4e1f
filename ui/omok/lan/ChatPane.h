#pragma once

#include <QWidget>

#include <functional>

class QLineEdit;
class QPushButton;

namespace ui::omok {

class ChatLog;

/// The log, over a line to type in and its Send button. It takes the focus for that line.
class ChatPane : public QWidget {
    Q_OBJECT

public:
    /// `send` returns whether the text went; if not, it stays in the line.
    explicit ChatPane(std::function<bool(const QString&)> send);

    ChatLog& log() const { return *m_log; }
    void setOpen(bool open);

private:
    void submit();

    std::function<bool(const QString&)> m_send;
    ChatLog* m_log;
    QLineEdit* m_input;
    QPushButton* m_sendButton;
};

} // namespace ui::omok
