// Searches for optimal number baseball strategies and prints core/baseball/solver/BookData.h.

#include "core/baseball/Candidates.h"
#include "core/baseball/solver/Book.h"
#include "core/baseball/solver/ExactSearch.h"

#include <ctime>
#include <iostream>
#include <string>
#include <vector>

namespace {

using namespace core::baseball;

constexpr std::size_t kColumns = 100;

constexpr const char* kPrologue = R"(// Generated; do not edit. To search again:
//   build/bin/baseball-make-book > core/baseball/solver/BookData.h
#pragma once

#include "core/baseball/solver/BookNode.h"

namespace core::baseball {

// clang-format off
)";

constexpr const char* kEpilogue = R"(// clang-format on

} // namespace core::baseball
)";

std::string formatNode(const Scoresheet& sheet, const ExactSearch::Solution& best, int candidates)
{
    const Feedback last = sheet.clues.empty() ? Feedback{} : sheet.clues.back().feedback;
    return "{0x" + std::to_string(sheet.innings()) + std::to_string(last.strikes) +
           std::to_string(last.balls) + std::string(4 - sheet.rules.length, '0') +
           best.guess.text() + ", " + std::to_string(candidates) + ", " +
           std::to_string(best.cost) + "},";
}

/// The search has no limit and is never stopped, so it always has an answer.
void collectNodes(ExactSearch& search, Scoresheet& sheet, std::vector<std::string>& nodes)
{
    const int candidates = countCandidates(sheet);
    if (candidates < 2) {
        return;
    }
    const ExactSearch::Solution best = *search.solve(sheet);
    nodes.push_back(formatNode(sheet, best, candidates));
    for (int strikes = 0; strikes < sheet.rules.length; ++strikes) {
        for (int balls = 0; strikes + balls <= sheet.rules.length; ++balls) {
            sheet.clues.push_back({best.guess, {strikes, balls}});
            collectNodes(search, sheet, nodes);
            sheet.clues.pop_back();
        }
    }
}

void printNodes(int length, const std::vector<std::string>& nodes)
{
    std::cout << "inline constexpr BookNode kBook" << length << "[] = {\n";
    std::string line = "   ";
    for (const std::string& node : nodes) {
        if (line.size() + 1 + node.size() > kColumns) {
            std::cout << line << '\n';
            line = "   ";
        }
        line += ' ' + node;
    }
    std::cout << line << "\n};\n";
}

/// Returns false if no strategy finds every secret within the limits.
bool printBook(int length)
{
    Scoresheet sheet{{.length = length, .guessLimit = kBookGuessLimit}, {}};
    const std::clock_t start = std::clock();
    ExactSearch search(sheet, ExactSearch::kNoWorkLimit, {});
    const Cost total = search.solve(sheet)->cost;
    std::vector<std::string> nodes;
    collectNodes(search, sheet, nodes);
    printNodes(length, nodes);
    std::cerr << length << " digits: " << total << " guesses in total, " << nodes.size()
              << " decisions, " << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC
              << " s\n";
    return total < kLossCost;
}

} // namespace

int main(int argc, char* argv[])
{
    if (argc > 1) {
        const std::string option = argv[1];
        std::cout << (option == "--version"
                          ? "baseball-make-book " NORIPAN_VERSION "\n"
                          : "Usage: baseball-make-book > core/baseball/solver/BookData.h\n");
        return option == "--version" || option == "--help" ? 0 : 2;
    }
    std::cout << kPrologue;
    const bool sound = printBook(3) && printBook(4);
    std::cout << kEpilogue;
    return sound ? 0 : 1;
}
