#include "tests/support/Suite.h"

#include <QColor>
#include <QDir>
#include <QFile>
#include <QImage>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace {

constexpr QRect kCard(0, 0, 100, 163);
constexpr int kMargin = 10;
constexpr QRgb kRed = 0xFFE2231F;
constexpr QRgb kBlue = 0xFF1E96D6;

QStringList deckCodes()
{
    return QString("1K 1R 1P1 1P2 2A 2R 2P1 2P2 3K 3R 3P1 3P2 4A 4R 4P1 4P2 5A 5R 5P1 5P2 "
                   "6A 6R 6P1 6P2 7A 7R 7P1 7P2 8K 8A 8P1 8P2 9A 9R 9P1 9P2 10A 10R 10P1 10P2 "
                   "11K 11D 11P1 11P2 12K 12A 12R 12D B2 B3 pass back")
        .split(' ');
}

QString pathOf(const QString& code)
{
    return ":/cards/" + code + ".svg";
}

/// The card at one pixel a unit, inside a transparent margin.
QImage picture(const QString& code)
{
    QImage image(kCard.size() + 2 * QSize(kMargin, kMargin), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(pathOf(code)).render(&painter, kCard.translated(kMargin, kMargin));
    painter.end();
    return image;
}

int countInk(const QImage& image, QRgb ink)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == ink ? 1 : 0;
    }
    return count;
}

void addEveryCard()
{
    QTest::addColumn<QString>("code");
    for (const QString& code : deckCodes())
        QTest::newRow(qPrintable(code)) << code;
}

} // namespace

class DeckArtTest : public QObject {
    Q_OBJECT

private slots:
    void embedsExactlyTheDeck()
    {
        QStringList embedded = QDir(":/cards").entryList().replaceInStrings(".svg", "");
        QStringList expected = deckCodes();
        embedded.sort();
        expected.sort();
        QCOMPARE(embedded, expected);
    }

    void namesItsCardAndUsesOnlyPaths_data() { addEveryCard(); }
    void namesItsCardAndUsesOnlyPaths()
    {
        QFETCH(const QString, code);
        QFile file(pathOf(code));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.size() <= 20'000);
        const QStringList allowed{"svg", "title", "g", "path"};
        QString title;
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            QVERIFY(allowed.contains(xml.name()));
            if (xml.name() == QLatin1String("title"))
                title = xml.readElementText();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(title.section(' ', 0, 0), code);
        QCOMPARE(QSvgRenderer(pathOf(code)).viewBox(), kCard);
    }

    /// Qt SVG cannot clip, so a mark that runs too far shows beyond the frame.
    void matchesTheBackOutsideThePanel_data() { addEveryCard(); }
    void matchesTheBackOutsideThePanel()
    {
        QFETCH(const QString, code);
        const auto frameOf = [](QImage image) {
            const QRect panel = kCard.translated(kMargin, kMargin).adjusted(5, 5, -5, -5);
            QPainter(&image).fillRect(panel, Qt::black);
            return image;
        };
        const QImage frame = frameOf(picture(code));
        QCOMPARE(frame.pixel(kMargin + 2, kMargin + 80), kRed);
        QVERIFY(frame == frameOf(picture("back")));
    }

    void noTwoPicturesAreAlike()
    {
        QList<QImage> seen;
        for (const QString& code : deckCodes()) {
            const QImage image = picture(code);
            QVERIFY2(!seen.contains(image), qPrintable(code));
            seen.append(image);
        }
    }

    void onlyTheBlueSetHasBlueRibbons()
    {
        QStringList blue;
        for (const QString& code : deckCodes().filter("R")) {
            if (countInk(picture(code), kBlue) > 1'000)
                blue.append(code);
        }
        QCOMPARE(blue, QStringList({"6R", "9R", "10R"}));
    }
};

NORIPAN_TEST_SUITE(DeckArtTest)
#include "DeckArtTest.moc"
