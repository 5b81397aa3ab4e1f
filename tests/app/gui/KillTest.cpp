#include "app/gui/GameList.h"
#include "tests/app/gui/Monkey.h"
#include "tests/support/Suite.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QSignalSpy>

#include <iostream>

/// Kills a second copy of this program while it plays. NORIPAN_KILLS sets how often.
class KillTest : public QObject {
    Q_OBJECT

    static constexpr auto kFolderVariable = "NORIPAN_KILL_FOLDER";

    /// Plays until killed, telling each position once the page has stored it.
    static void playAsVictim()
    {
        const int round = qEnvironmentVariableIntValue("NORIPAN_KILL_ROUND");
        const ui::shell::Games games = app::gui::allGames();
        const std::string id = games[static_cast<std::size_t>(round) % games.size()]->id();
        tests::App app(games, {.dataDir = qEnvironmentVariable(kFolderVariable)});
        app.services().preferences.set("look/motion", 0);
        app.window().launch(QString::fromStdString(id), {});
        tests::Monkey monkey(app, static_cast<std::uint64_t>(round));
        for (const QDeadlineTimer orphaned(120'000); !orphaned.hasExpired();) {
            if (const auto game = app.store().unfinished(id)) {
                std::cerr << "\nstored " + std::to_string(game->id) + ' ' +
                                 std::to_string(game->moves.size()) + " end\n";
            } else {
                app.window().launch(QString::fromStdString(id), {});
            }
            monkey.play();
        }
    }

private slots:
    void noStoredMoveIsLost()
    {
        if (qEnvironmentVariableIsSet(kFolderVariable))
            return playAsVictim();

        const QTemporaryDir folder;
        const int kills = qEnvironmentVariable("NORIPAN_KILLS", "8").toInt();
        core::common::Random random(1);
        QMap<qint64, std::size_t> told;
        for (int round = 0; round < kills; ++round) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(kFolderVariable, folder.path());
            environment.insert("NORIPAN_KILL_ROUND", QString::number(round));
            // What a killed program leaves behind goes when this folder does.
            environment.insert("TMPDIR", folder.path());
            QProcess victim;
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(), {"KillTest"});
            QByteArray said;
            QTRY_VERIFY_WITH_TIMEOUT((said += victim.readAllStandardError()).contains(" end"),
                                     90'000);
            QTest::qWait(random.below(400));
            QCOMPARE(victim.state(), QProcess::Running);
            victim.kill();
            QVERIFY(victim.waitForFinished());

            const QByteArrayList lines = (said + victim.readAllStandardError()).split('\n');
            for (const QByteArray& line : lines) {
                if (const QByteArrayList words = line.split(' ');
                    words.size() == 4 && words[0] == "stored")
                    told[words[1].toLongLong()] = words[2].toULongLong();
            }
            app::store::SqliteStore store(folder.filePath("noripan.sqlite"));
            const QSignalSpy problems(&store, &app::store::SqliteStore::problem);
            for (auto game = told.cbegin(); game != told.cend(); ++game) {
                const auto found = store.find(game.key());
                QVERIFY(game.value() == 0 || (found && found->moves.size() >= game.value()));
            }
            QVERIFY(problems.isEmpty());
        }
        QVERIFY(*std::max_element(told.cbegin(), told.cend()) > 0);
    }
};

NORIPAN_TEST_SUITE(KillTest)
#include "KillTest.moc"
