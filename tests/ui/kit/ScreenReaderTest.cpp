#include "tests/support/Suite.h"
#include "ui/kit/Accessibility.h"
#include "ui/kit/ItemCanvas.h"

#include <QAccessible>
#include <QPushButton>

#if __has_include(<qpa/qplatformaccessibility.h>)
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>
#endif

namespace {

/// Qt sends no events until the platform says that a screen reader listens, and only its private
/// headers can say so in the platform's stead. Returns whether that worked.
bool setListening([[maybe_unused]] bool listening)
{
#if __has_include(<qpa/qplatformaccessibility.h>)
    if (auto* platform = QGuiApplicationPrivate::platformIntegration()->accessibility())
        platform->setActive(listening);
#endif
    return QAccessible::isActive() == listening;
}

class NamedItems : public ui::kit::ItemCanvas {
public:
    explicit NamedItems(QWidget* parent) : ItemCanvas(parent) { setAccessibleName("Hand"); }

    void setItems(const QStringList& names, int cursor)
    {
        m_names = names;
        m_cursor = cursor;
        itemsChanged();
    }

    int itemCount() const override { return static_cast<int>(m_names.size()); }
    Item item(int index) const override { return {m_names[index], rect()}; }
    void pressItem(int /*index*/) override {}
    int currentItem() const override { return m_cursor; }

private:
    QStringList m_names;
    int m_cursor = -1;
};

} // namespace

/// The events that reach a screen reader.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    static inline QMap<QAccessible::Event, QList<QAccessibleInterface*>> sources;

    static void record(QAccessibleEvent* event)
    {
        sources[event->type()] << event->accessibleInterface();
    }

    /// Like a screen reader, this asks for the names only after the events.
    static QStringList takeNames(QAccessible::Event type)
    {
        QStringList names;
        for (const QAccessibleInterface* source : sources.take(type))
            names << source->text(QAccessible::Name);
        return names;
    }

private slots:
    void init()
    {
        if (!setListening(true))
            QSKIP("This needs Qt's private headers (qt6-base-private-dev on Debian).");
        sources.clear();
        QAccessible::installUpdateHandler(record);
    }

    void cleanup()
    {
        QAccessible::installUpdateHandler(nullptr);
        setListening(false);
    }

    void aResultDoesNotOverwriteTheLastMove()
    {
        QWidget window;
        window.show();
        for (int game = 0; game < 20; ++game) {
            const QString move = QString("White J%1").arg(game);
            ui::kit::announce(&window, move);
            ui::kit::announce(&window, "You lose");
            QCOMPARE(ui::kit::lastAnnouncement(&window), "You lose");
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
            QCOMPARE(takeNames(QAccessible::Alert), QStringList({move, "You lose"}));
#endif
        }
        QVERIFY(window.children().size() < 20);
    }

    void theFocusFollowsTheCursor()
    {
        QWidget window;
        auto* button = new QPushButton("Hint", &window);
        auto* hand = new NamedItems(&window);
        hand->setItems({"pine", "plum"}, 1);
        button->setFocus();
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        sources.clear();

        hand->setFocus(Qt::TabFocusReason);
        QCoreApplication::processEvents();
        QCOMPARE(takeNames(QAccessible::Focus), QStringList({"Hand", "plum"}));
        hand->setItems({"pine"}, 0);
        hand->setItems({"pine"}, 0);
        QCOMPARE(takeNames(QAccessible::Focus), QStringList("pine"));
        hand->setItems({}, -1);
        QCOMPARE(takeNames(QAccessible::Focus), QStringList("Hand"));
    }

    void onlyChangedNamesAreReported()
    {
        NamedItems hand(nullptr);
        hand.setItems({"pine", "plum"}, 0);
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&hand);
        QCOMPARE(accessible->child(0)->text(QAccessible::Name), "pine");
        QCOMPARE(accessible->child(1)->text(QAccessible::Name), "plum");
        sources.clear();
        hand.setItems({"pine", "iris"}, 0);
        QCOMPARE(takeNames(QAccessible::NameChanged), QStringList("iris"));
    }
};

NORIPAN_TEST_SUITE(ScreenReaderTest)
#include "ScreenReaderTest.moc"
