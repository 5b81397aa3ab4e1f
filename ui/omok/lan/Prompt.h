#pragma once

#include "network/Peer.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace ui::omok {

/// Whatever the table is waiting for, with the buttons that settle it: a guest at the door, a
/// connection under way, an offer, or a dropped link. Hidden when there is nothing.
class Prompt : public QFrame {
    Q_OBJECT

public:
    explicit Prompt(network::Peer& peer);

    void refresh();

    QPushButton* yesButton() const { return m_yes; }
    QPushButton* noButton() const { return m_no; }

signals:
    /// Just before the answer goes to the peer.
    void answering();

private:
    /// A button without words is hidden.
    struct Question {
        QString title{};
        QString body{};
        QString yes{};
        QString no{};
    };

    Question question() const;
    Question joiningQuestion() const;
    Question dropQuestion() const;
    Question offerQuestion(const network::Offer& offer) const;
    void answer(bool yes);

    network::Peer& m_peer;
    QLabel* m_title;
    QLabel* m_body;
    QPushButton* m_yes;
    QPushButton* m_no;
    bool m_keepsWaiting = false;
};

} // namespace ui::omok
