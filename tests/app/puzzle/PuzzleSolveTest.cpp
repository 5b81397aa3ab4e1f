#include "core/puzzle/Notation.h"
#include "tests/support/Program.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace core::puzzle;

class PuzzleSolveTest : public QObject {
    Q_OBJECT

    QStringList command(const QStringList& arguments) const
    {
        return QStringList{"puzzle", "solve", "--data-dir", m_folder.path()} + arguments;
    }

    static QString textOf(const Board& board) { return QString::fromStdString(formatBoard(board)); }

    static void verifyBestFound(Board board, const QString& line)
    {
        const QStringList fields = line.trimmed().split('\t');
        QCOMPARE(fields.size(), 3);
        QCOMPARE(fields[0].toInt(), fields[2].size());
        QCOMPARE(fields[1], "best-found");
        QVERIFY(board.slide(parseMoves(fields[2].toStdString()).value()) && board.isSolved());
    }

    QTemporaryDir m_folder;

private slots:
    void solvesTheArguments()
    {
        QCOMPARE(tests::runCli(command({"1 2 3/4 5 6/7 0 8"})).output, "1\toptimal\tL\n");
        QCOMPARE(tests::runCli(command(QString("--optimal 1 2 3 4 5 6 7 8 0").split(' '))).output,
                 "0\toptimal\t-\n");
        QVERIFY(!QDir(m_folder.filePath("cache/puzzle")).isEmpty());
    }

    void aBadCaseNamesItsLineAndTheRestGoOn()
    {
        const auto run =
            tests::runCli(command({}), "# tiles\r\n1 2 3 4 5 6 8 7 0\r\n\r\n1,2,3,4,5,6,0,7,8\r\n");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.lines(), QStringList({"error", "2\toptimal\tLL"}));
        QVERIFY(run.errors.contains("line 2: the board is unsolvable"));
        QCOMPARE(tests::runCli(command({"--ms", "soon", "1 2 3/4 5 6/7 0 8"})).status, 2);
    }

    void anUnprovedSolutionIsNotCalledOptimal()
    {
        const Board board = shuffledBoard({10, 10}, 1);
        verifyBestFound(board, tests::runCli(command({"--ms", "50", textOf(board)})).output);
        verifyBestFound(board,
                        tests::runCli(command({"--optimal", "--ms=50", textOf(board)})).output);
    }

#ifdef Q_OS_UNIX
    void anInterruptedProofPrintsItsBestSolution()
    {
        const QTemporaryDir folder;
        const Board board = shuffledBoard({7, 7}, 1);
        QProcess process;
        process.start(tests::programPath("noripan-cli"),
                      {"puzzle", "solve", "--optimal", "--data-dir", folder.path(), textOf(board)});
        // The first table on disk shows that the search has begun.
        QTRY_VERIFY_WITH_TIMEOUT(QDir(folder.filePath("cache/puzzle")).exists(), 60'000);
        QCOMPARE(::kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished());
        verifyBestFound(board, QString::fromUtf8(process.readAllStandardOutput()));
    }
#endif
};

NORIPAN_TEST_SUITE(PuzzleSolveTest)
#include "PuzzleSolveTest.moc"
