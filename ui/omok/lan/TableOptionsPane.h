#pragma once

#include "network/Session.h"
#include "ui/kit/Preferences.h"

#include <QWidget>

class QLabel;

namespace ui::omok {

class OptionsPanel;

/// The nickname, and the options of the table: for a host to set, and for a guest to read.
class TableOptionsPane : public QWidget {
    Q_OBJECT

public:
    explicit TableOptionsPane(kit::Preferences& preferences);

    void refresh(const network::Session& session);

private:
    OptionsPanel* m_options;
    QLabel* m_note;
};

} // namespace ui::omok
