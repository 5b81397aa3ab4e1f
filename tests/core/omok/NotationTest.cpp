#include "core/omok/Notation.h"

#include "tests/core/omok/Positions.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace core::omok;
using namespace tests::omok;

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void rowsCountFromTheBottomAndColumnsIncludeI()
    {
        QCOMPARE(parseMove("a1"), (Point{0, 0}));
        QCOMPARE(parseMove("I9"), (Point{8, 8}));
        QCOMPARE(parseMove("t20"), (Point{19, 19}));
        QCOMPARE(parseMove("pass"), kPass);
        for (const char* bad : {"", "h", "8", "h8i9", "h0", "p1", "a16", "h-1"})
            QVERIFY2(!parseMove(bad, 15), bad);
    }

    void readsLists()
    {
        for (const char* text : {"h8i9passg10", "H8 I9 PASS G10", " h8, i9,\tpass ,g10\r\n"})
            QCOMPARE(names(points(text)), "h8 i9 pass g10");
        QVERIFY(points(" - ").empty());
        QVERIFY(points("").empty());
    }

    void namesTheBadItem()
    {
        const ParsedMoves word = parseMoves("h8 hello i9");
        QCOMPARE(word.error, ParsedMoves::Error::NotAPoint);
        QCOMPARE(word.badItem, "hello");
        QCOMPARE(names(word.moves), "h8");

        const ParsedMoves outside = parseMoves("h8a99999999999999999999i9", 15);
        QCOMPARE(outside.error, ParsedMoves::Error::OffBoard);
        QCOMPARE(outside.badItem, "a99999999999999999999");
    }

    void wordsReadBack()
    {
        for (const Rule rule : kRules)
            QCOMPARE(parseRule(toText(rule)), rule);
        QCOMPARE(parseRule("Renju"), Rule::Renju);
        QCOMPARE(parseStone("WHITE"), Stone::White);
        QCOMPARE(parseEnding("abandoned"), Ending::Abandoned);
        QVERIFY(!parseRule("caro"));
    }
};

NORIPAN_TEST_SUITE(NotationTest)
#include "NotationTest.moc"
