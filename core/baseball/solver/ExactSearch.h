#pragma once

#include "core/baseball/Scoresheet.h"
#include "core/baseball/solver/AnswerTable.h"
#include "core/baseball/solver/Prospect.h"
#include "core/baseball/solver/Relabelling.h"
#include "core/common/StopFlag.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

namespace core::baseball {

/// Guesses summed over the candidates, plus kLossCost for each candidate that the strategy loses
/// to. Minimising it first avoids losses, then saves guesses.
using Cost = std::int64_t;
inline constexpr Cost kLossCost = 1 << 20;

Prospect prospectOf(Cost cost, int candidates);

/// Finds a strategy of the lowest cost by branch and bound over sets of candidates.
///
/// It keeps a byte for each pair of a legal guess and a candidate, and counts its work in reads of
/// that table, so a limited search gives the same result on every machine.
class ExactSearch {
public:
    static constexpr std::int64_t kNoWorkLimit = std::numeric_limits<std::int64_t>::max();

    struct Solution {
        Code guess;
        Cost cost = 0;
    };

    /// Whether the table is small enough to fill while a player waits.
    static bool fits(const Rules& rules, int candidates);

    /// The rules may have up to 65,535 secrets, and `root` must have a candidate.
    ExactSearch(const Scoresheet& root, std::int64_t workLimit, const common::StopFlag& stop);

    /// The best guess for `sheet`, which is the root or continues it, and still has a candidate and
    /// a guess. Empty if stopped or out of work.
    std::optional<Solution> solve(const Scoresheet& sheet);

    /// The cost of playing `guess` on `sheet` and perfectly afterwards.
    std::optional<Cost> costOf(const Scoresheet& sheet, const Code& guess);

    /// The guesses whose groups it has examined so far.
    std::int64_t nodes() const { return m_nodes; }

private:
    using Indices = std::vector<std::uint16_t>;

    /// The candidates that gave one answer, and the room left to tell them apart.
    struct Group {
        Indices secrets;
        Allowance allowance;
    };

    /// What is known about a group: its cost is `floor` when `guess` is set, otherwise no less.
    struct Bound {
        Cost floor = 0;
        int guess = -1;
        int maxGroups = 0; ///< The most answers that one guess can get; 0 until looked at.

        bool isExact() const { return guess >= 0; }
    };

    /// The guesses that can still matter in a line of play.
    struct Repertoire {
        const Indices& guesses;
        Symmetry symmetry;
        int maxGroups = 0; ///< No guess splits the candidates into more groups, wins aside.
        Indices distinct;  ///< `guesses` without symmetric twins; filled when first needed.
    };

    struct Option {
        Cost floor = 0;
        std::int64_t spread = 0; ///< Sum of the squared group sizes; lower is more promising.
        std::uint64_t signature = 0;
        std::uint16_t guess = 0;
    };

    struct Survey {
        std::vector<Option> options;
        Indices useless;
    };

    Group groupOf(const Scoresheet& sheet) const;
    Repertoire repertoireOf(const Scoresheet& sheet) const;
    std::vector<Group> split(const Group& group, int guess) const;
    Bound& boundOf(const Group& group, int maxGroups);
    void settleByCandidate(const Group& group, Bound& bound) const;
    Survey survey(const Group& group, Repertoire& repertoire, int maxGroups, Cost ceiling);
    static void rank(Survey& found);
    void tighten(const Group& group, int maxGroups, Bound& bound);
    void search(const Group& group, Repertoire& repertoire, Bound& bound, Cost ceiling);
    Cost tryGuess(const Group& group, int guess, Repertoire& next, Cost ceiling);
    int indexOf(const Code& guess) const;
    bool isInterrupted() const;

    Rules m_rules;
    std::vector<Code> m_guesses;
    Indices m_everyGuess;
    std::vector<Code> m_secrets; ///< The root's candidates.
    AnswerTable m_table;
    std::vector<int> m_secretGuesses; ///< Where each secret is in m_guesses.
    std::vector<std::uint64_t> m_secretKeys;
    std::unordered_map<std::uint64_t, Bound> m_bounds;
    int m_win = 0; ///< The index of all strikes, which is the highest.
    std::int64_t m_nodes = 0;
    std::int64_t m_work = 0;
    std::int64_t m_workLimit = 0;
    common::StopFlag m_stop;
};

} // namespace core::baseball
