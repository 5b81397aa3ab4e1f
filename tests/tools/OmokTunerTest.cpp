#include "core/omok/engine/Evaluator.h"
#include "core/omok/engine/Solver.h"
#include "tests/core/omok/Positions.h"
#include "tests/support/Suite.h"
#include "tools/omok-tuner/Knobs.h"
#include "tools/omok-tuner/MatchScore.h"
#include "tools/omok-tuner/Optimiser.h"
#include "tools/omok-tuner/Orthogonalise.h"
#include "tools/omok-tuner/Reports.h"
#include "tools/omok-tuner/SelfPlay.h"
#include "tools/omok-tuner/Training.h"

#include <QTemporaryDir>

#include <fstream>
#include <sstream>

using namespace tuner;

class OmokTunerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::vector<Episode> m_episodes;

    std::string path(const char* name) const
    {
        return m_folder.filePath(name).toLocal8Bit().data();
    }

    /// Shows the trainer each episode's first position, with `weights`. Calls
    /// `visit(episode, lesson, logOdds, logits)` with its verdict.
    Loss judge(const engine::Weights& weights, auto visit) const
    {
        SampleSet set;
        std::vector<Sample> samples;
        for (const Episode& episode : m_episodes)
            set.add({episode.start, {episode.moves.front()}, {episode.scores.front()}, {}}, 0,
                    samples);
        const Optimiser optimiser(weights, set.kinds(), false);
        RealNetwork gradient = optimiser.network();
        Backpropagation network(optimiser.network(), gradient, 1);
        Loss loss;
        Lesson lesson;
        for (std::size_t index = 0; index < m_episodes.size(); ++index) {
            set.describe(samples.at(index), lesson);
            const float logOdds = network.learn(lesson, loss);
            visit(m_episodes[index], lesson, logOdds, network.logits());
        }
        return loss;
    }

    engine::Weights trained(int epochs) const
    {
        Trainer trainer({.epochs = epochs, .learningRate = 0.01F, .policyShare = 0.25F});
        for (const Episode& episode : m_episodes)
            trainer.add(episode);
        std::ostringstream log;
        return trainer.train(log);
    }

private slots:
    void initTestCase()
    {
        std::ofstream file(path("episodes"));
        SelfPlay games({{15, omok::Rule::Korean}, 1, 50, &file});
        // The levels' network and search never change, so neither do these games.
        Player player{engine::kLevelStrategy, {0, 300}};
        player.strategy.network = &engine::Network::forLevels(omok::Rule::Korean);
        for (int game = 0; game < 40; ++game)
            games.playGame(games.findOpening(player, 200), player, player);
        file << "korean 15 * h8 i" << std::flush; // As if it were still being written.
        readEpisodes(path("episodes"), [&](const Episode& episode) {
            if (episode.start.moveCount() < engine::kMaxPly &&
                !engine::Position(episode.start).facesFour())
                m_episodes.push_back(episode);
        });
        QVERIFY(m_episodes.size() > 200);
    }

    void theTrainerAndTheEngineRunTheSameNetwork()
    {
        const engine::Weights weights = engine::builtInWeights("korean");
        const engine::Network network(weights, omok::Rule::Korean);
        float valueError = 0;
        float policyError = 0;
        const Loss loss = judge(weights, [&](const Episode& episode, const Lesson& lesson,
                                             float logOdds, const std::vector<float>& expected) {
            const engine::Position position(episode.start);
            engine::Evaluator evaluator(position, network);
            const float value =
                std::clamp(logOdds * engine::layout::kPointsPerLogOdds, -2500.0F, 2500.0F);
            valueError =
                std::max(valueError, std::abs(static_cast<float>(evaluator.judge().value) - value));
            if (lesson.bestCandidate < 0 || lesson.candidateCount == 1)
                return;
            for (std::size_t index = 0; index < expected.size(); ++index) {
                int logit = 0;
                evaluator.rateMoves(std::array<engine::Cell, 1>{lesson.cells[index].cell}, &logit);
                policyError =
                    std::max(policyError,
                             std::abs(static_cast<float>(logit) / engine::kBit - expected[index]));
            }
        });
        QVERIFY(loss.choices > 100);
        QVERIFY2(valueError < 20, qPrintable(QString::number(valueError)));
        QVERIFY2(policyError < 0.5F, qPrintable(QString::number(policyError)));
    }

    void trainingFromNothingLearns()
    {
        const auto ignore = [](const auto&...) {};
        const Loss before = judge(trained(0), ignore);
        const Loss after = judge(trained(60), ignore);
        QVERIFY(after.value < 0.7 * before.value);
        QVERIFY(after.policy < 0.85 * before.policy);
    }

    void orthogonalisingEvensOutTheSingularValues()
    {
        // Three rows, whose two columns are at right angles and fifty times as long as each other.
        std::vector<float> matrix{30, 0.8F, 40, -0.6F, 0, 0};
        orthogonalise(matrix, 2);
        for (const int column : {0, 1}) {
            const float length = std::hypot(matrix[column], matrix[2 + column], matrix[4 + column]);
            QVERIFY(length > 0.6F && length < 1.3F);
        }
        QVERIFY(std::abs(matrix[0] * matrix[1] + matrix[2] * matrix[3]) < 0.01F);
        QVERIFY(matrix[0] > 0 && matrix[1] > 0);
    }

    void aSymmetricNetworkJudgesBothColoursAlike()
    {
        const engine::Network network(trained(3), omok::Rule::Korean);
        for (const Episode& episode : m_episodes) {
            const omok::Game& game = episode.start;
            omok::Board swapped(game.board().size());
            for (const omok::Point point : game.moves())
                swapped.set(point, opponent(game.board().at(point)));
            const engine::Position position(game);
            const engine::Position image(omok::Game(
                game.options(), omok::Setup::fromBoard(swapped, opponent(game.sideToMove()))));
            const int difference = engine::Evaluator(position, network).judge().value -
                                   engine::Evaluator(image, network).judge().value;
            QVERIFY(std::abs(difference) <= 2);
        }
    }

    void weightsComeBackFromTheirFile()
    {
        const engine::Weights weights = engine::builtInWeights("renju");
        writeWeights(path("weights"), weights);
        QVERIFY(readWeights(path("weights")) == weights);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, readWeights(path("episodes")));
    }

    void aTrialBlamesTheKnobThatHarms()
    {
        const Player sound{{}, {0, 200}};
        Player harmed = sound;
        applyKnobs("killerBonus=9000,aspirationWindow=99", harmed.strategy);
        KnobTrial trial(sound, harmed, 1);
        SelfPlay games({{15, omok::Rule::Korean}, 1});
        for (int pair = 0; pair < 40; ++pair)
            trial.playPair(games, games.findOpening(sound, 200));
        std::ostringstream out;
        trial.print(out);
        const QStringList lines = QString::fromStdString(out.str()).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        const auto scoreIn = [](const QString& line) { return line.section(' ', 5, 5).toDouble(); };
        QVERIFY(lines[0].startsWith("killerBonus "));
        QVERIFY2(scoreIn(lines[0]) > 0.6 && scoreIn(lines[0]) > scoreIn(lines[1]),
                 out.str().c_str());
    }

    void calibrationCountsForTheSideToMove()
    {
        const Episode whiteWins{tests::omok::played("h8", {}), {{1, 1}, {2, 2}}, {0, -7990}, 0.0};
        std::ostringstream out;
        printCalibration({&whiteWins, 1}, out);
        QCOMPARE(out.str(), "shown\tscored\tpositions\n0%\t0%\t1\n50%\t100%\t1\n");
    }

    void theWinsDrawnFromGamesAreWins()
    {
        std::vector<Episode> games;
        std::copy_if(m_episodes.begin(), m_episodes.end(), std::back_inserter(games),
                     [](const Episode& episode) { return episode.blackResult.has_value(); });
        std::ostringstream out;
        printWins(std::span(games).first(6), {0, 2000}, out);
        int confirmed = 0;
        for (const QString& line : QString::fromStdString(out.str()).trimmed().split('\n')) {
            const QStringList row = line.split('\t');
            QVERIFY(row.at(1).toInt() >= 5);
            if (row[1].toInt() > 9)
                continue;
            const omok::Game game =
                tests::omok::played(row[0] + ' ' + row[2], {15, omok::Rule::Korean});
            QVERIFY(engine::longestDefence(game, {{}, 8, engine::Attack::Any}).isWin());
            ++confirmed;
        }
        QVERIFY(confirmed >= 5);
    }

    void theSequentialTestErrsAboutOneTimeInTwenty()
    {
        core::common::Random random(3);
        const auto confirmations = [&](double winningChance) {
            int confirmed = 0;
            for (int match = 0; match < 400; ++match) {
                MatchScore score;
                while (!score.confirms(35).has_value()) {
                    const int first = random.unit() < winningChance ? 1 : 0;
                    score.addPair(first + (random.unit() < winningChance ? 1 : 0));
                }
                confirmed += score.confirms(35).value_or(false) ? 1 : 0;
            }
            return confirmed;
        };
        const int falseGains = confirmations(0.5);
        const int missedGains = 400 - confirmations(0.55); // 35 Elo.
        QVERIFY(falseGains > 5 && falseGains < 35);
        QVERIFY(missedGains > 5 && missedGains < 35);
    }
};

NORIPAN_TEST_SUITE(OmokTunerTest)
#include "OmokTunerTest.moc"
