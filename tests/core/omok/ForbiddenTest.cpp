#include "core/omok/Forbidden.h"

#include "tests/core/omok/Positions.h"
#include "tests/support/Cases.h"
#include "tests/support/Suite.h"

using namespace core::omok;
using namespace tests::omok;

namespace {

QString listForbidden(const Game& game)
{
    QStringList items;
    for (const ForbiddenPoint& found : game.forbiddenPoints()) {
        items << QString::fromStdString(toText(found.point) + ':' +
                                        std::string(toText(found.foul)));
    }
    return items.isEmpty() ? "-" : items.join(' ');
}

} // namespace

class ForbiddenTest : public QObject {
    Q_OBJECT

private slots:
    void renjuTableHoldsForBlackAlone()
    {
        const Options renju{15, Rule::Renju, false};
        for (const QStringList& row : tests::readCases("renju-forbidden.tsv")) {
            QCOMPARE(listForbidden(position(renju, row[0], row[1])), row[2]);
            QCOMPARE(listForbidden(position(renju, row[1], row[0], Stone::White)), "-");
        }
    }

    void koreanTableHoldsForBothSides()
    {
        for (const QStringList& row : tests::readCases("korean-forbidden.tsv")) {
            QCOMPARE(listForbidden(position({}, row[0], row[1])), row[2]);
            QCOMPARE(listForbidden(position({}, row[1], row[0], Stone::White)), row[2]);
        }
    }

    void otherRulesForbidNothing()
    {
        for (const QStringList& row : tests::readCases("renju-forbidden.tsv")) {
            for (const Rule rule : {Rule::Standard, Rule::Freestyle})
                QCOMPARE(listForbidden(position({15, rule, false}, row[0], row[1])), "-");
        }
    }

    void fiveIsAlwaysLegal()
    {
        for (const Rule rule : {Rule::Korean, Rule::Renju}) {
            const Options options{15, rule, false};
            QCOMPARE(position(options, "h7 h9 g7 i9", "").check(point("h8")), Refusal::DoubleThree);
            QCOMPARE(position(options, "h7 h9 g7 i9 f8 g8 i8 j8", "").check(point("h8")),
                     Refusal::None);
        }
    }
};

NORIPAN_TEST_SUITE(ForbiddenTest)
#include "ForbiddenTest.moc"
