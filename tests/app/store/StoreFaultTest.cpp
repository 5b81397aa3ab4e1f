#include "app/store/SqliteStore.h"
#include "tests/app/store/Samples.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

class StoreFaultTest : public QObject {
    Q_OBJECT

    using Store = app::store::SqliteStore;
    using Result = core::common::Result;

    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("noripan.sqlite"); }

    void storeWins(int count) const
    {
        Store store(path());
        for (int index = 0; index < count; ++index) {
            auto game = tests::sampleGame(Result::Won, std::vector<std::string>(100, "h8"));
            store.save(game);
        }
    }

    static Store::Problem onlyProblem(const QSignalSpy& problems)
    {
        return problems.size() == 1 ? problems[0][0].value<Store::Problem>() : Store::Problem{-1};
    }

private slots:
    void init() { m_folder.emplace(); }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("content");
        m_folder.emplace();
        storeWins(60);
        const QByteArray whole = tests::readFile(path());
        QTest::newRow("not a database") << QByteArray("hello").repeated(500);
        QTest::newRow("cut short") << whole.left(6000);
        QTest::newRow("tables overwritten") << whole.left(100) + QByteArray(whole.size(), 'x');
    }

    void aDamagedFileIsSetAside()
    {
        QFETCH(QByteArray, content);
        tests::writeFile(path(), content);
        Store store(path());
        const QSignalSpy problems(&store, &Store::problem);
        auto game = tests::sampleGame();
        store.save(game);
        QCOMPARE(onlyProblem(problems), Store::Problem::SetAside);
        QCOMPARE(tests::readFile(problems[0][1].toString()), content);
        QVERIFY(Store(path()).unfinished("omok") == game);
    }

    void gamesAroundABadPageAreCarriedOver()
    {
        constexpr int kPage = 4096;
        storeWins(60);
        QByteArray content = tests::readFile(path());
        content.replace(content.size() - 3 * kPage, kPage, QByteArray(kPage, 'x'));
        tests::writeFile(path(), content);
        Store store(path());
        const QSignalSpy problems(&store, &Store::problem);
        const std::size_t kept = store.finished({}, 100).size();
        QCOMPARE(onlyProblem(problems), Store::Problem::SetAside);
        QVERIFY(kept >= 50 && kept < 60);
    }

    void aNewerFileIsLeftUntouched()
    {
        storeWins(1);
        app::store::Database(path(), app::store::Database::Access::ReadWrite)
            .run(QString("PRAGMA user_version = %1").arg(app::store::kFormatVersion + 1));
        const QByteArray before = tests::readFile(path());
        {
            Store store(path());
            const QSignalSpy problems(&store, &Store::problem);
            auto game = tests::sampleGame();
            store.save(game);
            QCOMPARE(onlyProblem(problems), Store::Problem::Newer);
            QVERIFY(store.unfinished("omok") == game);
        }
        QCOMPARE(tests::readFile(path()), before);
    }

    void playGoesOnWhereNoFileCanBeMade()
    {
        tests::writeFile(path(), "a file where the folder should be");
        Store store(path() + "/noripan.sqlite");
        const QSignalSpy problems(&store, &Store::problem);
        auto game = tests::sampleGame(Result::Won);
        store.save(game);
        QCOMPARE(onlyProblem(problems), Store::Problem::Unopened);
        QCOMPARE(store.tally({}).wins, 1);
    }

#ifdef Q_OS_UNIX
    void writesWaitForAFullDisk()
    {
        Store store(path());
        auto resumed = tests::sampleGame();
        store.save(resumed);
        const QSignalSpy problems(&store, &Store::problem);
        const QSignalSpy caughtUp(&store, &Store::caughtUp);

        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit nothing{0, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &nothing);
        resumed.result = Result::Won;
        store.save(resumed);
        auto started = tests::sampleGame();
        store.save(started);
        store.setProgress("practice", "1", "solved");
        const auto offered = store.unfinished("omok");
        setrlimit(RLIMIT_FSIZE, &limit);

        QCOMPARE(onlyProblem(problems), Store::Problem::Unwritten);
        QVERIFY(offered == started);
        store.setProgress("practice", "2", "solved");
        QCOMPARE(caughtUp.size(), 1);
        started.result = Result::Lost;
        store.save(started);

        Store reopened(path());
        QCOMPARE(reopened.tally({}).wins, 1);
        QCOMPARE(reopened.tally({}).losses, 1);
        QVERIFY(!reopened.unfinished("omok"));
        QCOMPARE(reopened.progress("practice").size(), std::size_t{2});
    }
#endif
};

NORIPAN_TEST_SUITE(StoreFaultTest)
#include "StoreFaultTest.moc"
