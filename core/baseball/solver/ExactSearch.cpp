#include "core/baseball/solver/ExactSearch.h"

#include "core/baseball/Candidates.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

namespace core::baseball {

namespace {

constexpr Cost kNoCeiling = std::numeric_limits<Cost>::max() / 2;
constexpr std::int64_t kMaxLiveTable = 2'500'000;
constexpr int kOutIndex = 0;
/// What looking at a guess costs besides its table reads, in the same unit.
constexpr int kWorkPerGuess = 24;
/// How many of the table's vectorised comparisons take as long as one unit.
constexpr int kCountsPerWork = 64;

/// The cost of `size` candidates if every guess won once and split the rest `maxGroups` ways.
Cost idealCost(std::int64_t size, int maxGroups, Allowance allowance)
{
    Cost cost = 0;
    std::int64_t found = 1;
    for (; size > 0 && !allowance.isSpent(); --allowance.guesses) {
        cost += size;
        size -= std::min(size, found);
        found *= maxGroups;
    }
    return cost + size * kLossCost;
}

} // namespace

Prospect prospectOf(Cost cost, int candidates)
{
    const Cost losses = cost / kLossCost;
    return {static_cast<double>(cost % kLossCost) / candidates,
            static_cast<double>(losses) / candidates};
}

bool ExactSearch::fits(const Rules& rules, int candidates)
{
    const std::int64_t guesses = rules.secretCount();
    return guesses <= std::numeric_limits<std::uint16_t>::max() &&
           guesses * candidates <= kMaxLiveTable;
}

ExactSearch::ExactSearch(const Scoresheet& root, std::int64_t workLimit,
                         const common::StopFlag& stop)
    : m_rules(root.rules), m_guesses(listCandidates({root.rules, {}})),
      m_everyGuess(m_guesses.size()), m_secrets(listCandidates(root)),
      m_table(m_secrets, m_guesses), m_win(root.rules.allStrikes().index()), m_workLimit(workLimit),
      m_stop(stop)
{
    std::iota(m_everyGuess.begin(), m_everyGuess.end(), std::uint16_t{0});
    common::Random random(0);
    for (const Code& secret : m_secrets) {
        m_secretGuesses.push_back(indexOf(secret));
        m_secretKeys.push_back(random.next());
    }
}

std::optional<ExactSearch::Solution> ExactSearch::solve(const Scoresheet& sheet)
{
    const Group group = groupOf(sheet);
    Repertoire repertoire = repertoireOf(sheet);
    Bound& bound = boundOf(group, repertoire.maxGroups);
    search(group, repertoire, bound, kNoCeiling);
    if (!bound.isExact())
        return std::nullopt;
    return Solution{m_guesses[bound.guess], bound.floor};
}

std::optional<Cost> ExactSearch::costOf(const Scoresheet& sheet, const Code& guess)
{
    Repertoire next = repertoireOf(sheet);
    next.symmetry = next.symmetry.after(guess);
    const Cost cost = tryGuess(groupOf(sheet), indexOf(guess), next, kNoCeiling);
    return isInterrupted() ? std::nullopt : std::optional(cost);
}

ExactSearch::Group ExactSearch::groupOf(const Scoresheet& sheet) const
{
    Group group{{}, sheet.allowance()};
    for (std::size_t secret = 0; secret < m_secrets.size(); ++secret) {
        if (wrongInnings(sheet, m_secrets[secret]).empty())
            group.secrets.push_back(static_cast<std::uint16_t>(secret));
    }
    return group;
}

ExactSearch::Repertoire ExactSearch::repertoireOf(const Scoresheet& sheet) const
{
    Symmetry symmetry(m_rules);
    for (const Clue& clue : sheet.clues)
        symmetry = symmetry.after(clue.guess);
    return {m_everyGuess, symmetry, m_win, {}};
}

std::vector<ExactSearch::Group> ExactSearch::split(const Group& group, int guess) const
{
    std::vector<Group> groups(static_cast<std::size_t>(m_win));
    for (int answer = 0; answer < m_win; ++answer)
        groups[answer].allowance = group.allowance.afterMiss(answer == kOutIndex);
    for (const std::uint16_t secret : group.secrets) {
        if (const int answer = m_table.answersOf(secret)[guess]; answer != m_win)
            groups[answer].secrets.push_back(secret);
    }
    std::erase_if(groups, [](const Group& part) { return part.secrets.empty(); });
    std::stable_sort(groups.begin(), groups.end(), [](const Group& left, const Group& right) {
        return left.secrets.size() > right.secrets.size();
    });
    return groups;
}

ExactSearch::Bound& ExactSearch::boundOf(const Group& group, int maxGroups)
{
    // A group never needs more guesses or outs than it has members, so more room is all the same.
    const int size = static_cast<int>(group.secrets.size());
    std::uint64_t key = common::mixSeed(std::clamp(group.allowance.guesses, 0, size),
                                        std::clamp(group.allowance.outs, 0, size));
    for (const std::uint16_t secret : group.secrets)
        key += m_secretKeys[secret];
    const auto [entry, isNew] = m_bounds.try_emplace(key);
    Bound& bound = entry->second;
    if (!bound.isExact())
        bound.floor = std::max(bound.floor, idealCost(size, maxGroups, group.allowance));
    if (isNew)
        settleByCandidate(group, bound);
    return bound;
}

/// Settles most small groups at a glance. A candidate that gives every other its own answer costs
/// 2n - 1. Failing that nothing costs under 2n, which a candidate with a single clash achieves.
void ExactSearch::settleByCandidate(const Group& group, Bound& bound) const
{
    const Allowance left = group.allowance;
    if (left.isSpent() || left.guesses == 1) {
        bound.guess = m_secretGuesses[group.secrets.front()];
        return;
    }
    const bool clashIsSafe = left.guesses >= 3 && left.outs >= 3;
    const Cost size = std::ssize(group.secrets);
    for (const std::uint16_t candidate : group.secrets) {
        const int guess = m_secretGuesses[candidate];
        std::array<bool, kFeedbackCount> taken{};
        taken[kOutIndex] = left.outs == 1;
        int clashes = 0;
        for (std::size_t next = 0; next < group.secrets.size() && clashes < 2; ++next) {
            clashes +=
                std::exchange(taken[m_table.answersOf(group.secrets[next])[guess]], true) ? 1 : 0;
        }
        if (clashes == 0) {
            bound.guess = guess;
            return;
        }
        if (clashes == 1 && clashIsSafe && !bound.isExact())
            bound.guess = guess;
    }
    bound.floor = std::max(bound.floor, 2 * size);
}

/// Looks one guess ahead. The options are those whose floor is below `ceiling`.
ExactSearch::Survey ExactSearch::survey(const Group& group, Repertoire& repertoire, int maxGroups,
                                        Cost ceiling)
{
    if (repertoire.distinct.empty()) {
        std::copy_if(repertoire.guesses.begin(), repertoire.guesses.end(),
                     std::back_inserter(repertoire.distinct), [&](int guess) {
                         return repertoire.symmetry.isLowestOfItsKind(m_guesses[guess]);
                     });
        m_work += std::ssize(repertoire.guesses) * kWorkPerGuess / 2;
    }
    const int size = static_cast<int>(group.secrets.size());
    m_work += std::ssize(repertoire.distinct) * (size + kWorkPerGuess);

    std::vector<const std::uint8_t*> rows;
    for (const std::uint16_t secret : group.secrets)
        rows.push_back(m_table.answersOf(secret));
    std::vector<Cost> floors;
    std::vector<Cost> outFloors;
    for (int count = 0; count <= size; ++count) {
        floors.push_back(idealCost(count, maxGroups, group.allowance.afterMiss(false)));
        outFloors.push_back(idealCost(count, maxGroups, group.allowance.afterMiss(true)));
    }

    Survey result;
    std::array<int, kFeedbackCount> counts{};
    for (const std::uint16_t guess : repertoire.distinct) {
        Option option{size, 0, 0, guess};
        for (int row = 0; row < size; ++row) {
            const int answer = rows[row][guess];
            ++counts[answer];
            option.signature += m_secretKeys[row] * static_cast<std::uint64_t>(answer);
        }
        option.floor += outFloors[counts[kOutIndex]] - floors[counts[kOutIndex]];
        int groups = 0;
        for (int answer = 0; answer < m_win; ++answer) {
            const int count = std::exchange(counts[answer], 0);
            option.floor += floors[count];
            option.spread += std::int64_t{count} * count;
            groups += count > 0 ? 1 : 0;
        }
        const bool canWin = std::exchange(counts[m_win], 0) > 0;
        if (groups == 1 && !canWin) {
            result.useless.push_back(guess);
        } else if (option.floor < ceiling) {
            result.options.push_back(option);
        }
    }
    return result;
}

/// Puts the most promising options first. Of guesses that give every candidate the same answers,
/// all but the lowest become useless; Symmetry also keeps the lowest, so the two never conflict.
void ExactSearch::rank(Survey& found)
{
    std::sort(found.options.begin(), found.options.end(),
              [](const Option& left, const Option& right) {
                  return std::tie(left.spread, left.signature, left.guess) <
                         std::tie(right.spread, right.signature, right.guess);
              });
    std::vector<Option> different;
    for (const Option& option : found.options) {
        if (!different.empty() && option.signature == different.back().signature) {
            found.useless.push_back(option.guess);
        } else {
            different.push_back(option);
        }
    }
    found.options = std::move(different);
    std::sort(found.useless.begin(), found.useless.end());
}

/// Raises the floor to that of the best guess, which is far cheaper than a search.
void ExactSearch::tighten(const Group& group, int maxGroups, Bound& bound)
{
    const int size = static_cast<int>(group.secrets.size());
    if (bound.isExact() || bound.maxGroups > 0 || size > AnswerTable::kMaxLookAhead)
        return;
    m_work += std::ssize(m_guesses) * (size + kWorkPerGuess / 2) * m_win / kCountsPerWork;
    const AnswerTable::Outlook outlook = m_table.lookAhead(group.secrets, maxGroups);
    bound.floor = std::max<Cost>(bound.floor, outlook.floor);
    bound.maxGroups = outlook.maxGroups;
}

/// Makes `bound` exact, or raises it to `ceiling`, unless interrupted.
void ExactSearch::search(const Group& group, Repertoire& repertoire, Bound& bound, Cost ceiling)
{
    if (bound.isExact() || bound.floor >= ceiling || isInterrupted())
        return;
    const int maxGroups = bound.maxGroups > 0 ? std::min(bound.maxGroups, repertoire.maxGroups)
                                              : repertoire.maxGroups;
    Survey found = survey(group, repertoire, maxGroups, ceiling);
    m_work += std::ssize(found.options) * kWorkPerGuess * 2;
    rank(found);
    Indices useful;
    std::set_difference(repertoire.guesses.begin(), repertoire.guesses.end(), found.useless.begin(),
                        found.useless.end(), std::back_inserter(useful));

    int bestGuess = -1;
    for (const Option& option : found.options) {
        if (std::max(bound.floor, option.floor) >= ceiling)
            continue;
        Repertoire next{useful, repertoire.symmetry.after(m_guesses[option.guess]), maxGroups, {}};
        const Cost cost = tryGuess(group, option.guess, next, ceiling);
        if (isInterrupted())
            return;
        if (cost < ceiling) {
            ceiling = cost;
            bestGuess = option.guess;
        }
    }
    bound.floor = ceiling;
    bound.guess = bestGuess;
}

/// The cost of `guess` if it is below `ceiling`; otherwise some value that is not.
Cost ExactSearch::tryGuess(const Group& group, int guess, Repertoire& next, Cost ceiling)
{
    const std::vector<Group> parts = split(group, guess);
    ++m_nodes;
    m_work += std::ssize(parts) * kWorkPerGuess * 8;
    std::vector<Bound*> bounds;
    Cost total = std::ssize(group.secrets);
    for (const Group& part : parts) {
        bounds.push_back(&boundOf(part, next.maxGroups));
        total += bounds.back()->floor;
    }
    for (std::size_t part = 0; part < parts.size() && total < ceiling; ++part) {
        total -= bounds[part]->floor;
        tighten(parts[part], next.maxGroups, *bounds[part]);
        total += bounds[part]->floor;
    }
    for (std::size_t part = 0; part < parts.size() && total < ceiling; ++part) {
        total -= bounds[part]->floor;
        search(parts[part], next, *bounds[part], ceiling - total);
        total += bounds[part]->floor;
    }
    return total;
}

int ExactSearch::indexOf(const Code& guess) const
{
    const auto found = std::lower_bound(m_guesses.begin(), m_guesses.end(), guess);
    return static_cast<int>(found - m_guesses.begin());
}

bool ExactSearch::isInterrupted() const
{
    return m_work > m_workLimit || m_stop.stopRequested();
}

} // namespace core::baseball
