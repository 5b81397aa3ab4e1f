#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace core::gostop {

constexpr int kMonthCount = 12;
constexpr int kCardsPerMonth = 4;
constexpr int kMonthCardCount = kMonthCount * kCardsPerMonth;
/// The 48 month cards, then B2, the second B2 that one house rule adds, and B3.
constexpr int kCardCount = kMonthCardCount + 3;

enum class Kind : std::uint8_t { Bright, Animal, Ribbon, Junk, DoubleJunk, Bonus };
/// The letter of each kind in a card's code.
constexpr std::string_view kKindLetters = "KARPDB";

/// One physical card. Cards sort by month, and within a month from dearest to cheapest.
class Card {
public:
    constexpr Card() = default;
    constexpr explicit Card(int index) : m_index(static_cast<std::uint8_t>(index)) {}
    /// `place` counts from 0, the dearest card of the month.
    constexpr Card(int month, int place) : Card((month - 1) * kCardsPerMonth + place) {}

    constexpr int index() const { return m_index; }
    constexpr bool isBonus() const { return m_index >= kMonthCardCount; }
    /// 1 to 12, or 0 for a bonus card.
    constexpr int month() const { return isBonus() ? 0 : m_index / kCardsPerMonth + 1; }
    constexpr Kind kind() const { return kKinds[m_index]; }

    constexpr auto operator<=>(const Card&) const = default;

private:
    static constexpr std::array<Kind, kCardCount> kKinds = [] {
        constexpr std::string_view kDeck = "KRPPARPPKRPPARPPARPPARPPARPPKAPPARPPARPPKDPPKARDBBB";
        std::array<Kind, kCardCount> kinds{};
        for (std::size_t index = 0; index < kinds.size(); ++index)
            kinds[index] = static_cast<Kind>(kKindLetters.find(kDeck[index]));
        return kinds;
    }();

    std::uint8_t m_index = 0;
};

/// A set of cards in one machine word. Iteration is in card order.
class CardSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t bits) : m_bits(bits) {}
        constexpr Card operator*() const { return Card(std::countr_zero(m_bits)); }
        constexpr Iterator& operator++()
        {
            m_bits &= m_bits - 1;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t m_bits;
    };

    constexpr CardSet() = default;
    constexpr CardSet(std::initializer_list<Card> cards)
    {
        for (const Card card : cards)
            add(card);
    }
    static constexpr CardSet fromBits(std::uint64_t bits)
    {
        CardSet cards;
        cards.m_bits = bits;
        return cards;
    }

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool contains(Card card) const { return (m_bits & bit(card)) != 0; }
    constexpr bool containsAll(CardSet cards) const { return (cards - *this).empty(); }
    constexpr bool intersects(CardSet cards) const { return (m_bits & cards.m_bits) != 0; }
    /// The set must not be empty.
    constexpr Card first() const { return *begin(); }

    constexpr void add(Card card) { m_bits |= bit(card); }
    constexpr void remove(Card card) { m_bits &= ~bit(card); }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr CardSet operator|(CardSet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr CardSet operator&(CardSet other) const { return fromBits(m_bits & other.m_bits); }
    constexpr CardSet operator-(CardSet other) const { return fromBits(m_bits & ~other.m_bits); }
    constexpr CardSet& operator|=(CardSet other) { return *this = *this | other; }
    constexpr CardSet& operator-=(CardSet other) { return *this = *this - other; }
    constexpr bool operator==(const CardSet&) const = default;

private:
    static constexpr std::uint64_t bit(Card card) { return std::uint64_t{1} << card.index(); }

    std::uint64_t m_bits = 0;
};

/// Nothing for month 0, since a bonus card matches no other.
constexpr CardSet cardsOfMonth(int month)
{
    if (month < 1)
        return {};
    return CardSet::fromBits(std::uint64_t{0xF} << ((month - 1) * kCardsPerMonth));
}

constexpr CardSet cardsOfKind(Kind kind)
{
    CardSet cards;
    for (int index = 0; index < kCardCount; ++index) {
        if (Card(index).kind() == kind)
            cards.add(Card(index));
    }
    return cards;
}

/// 9A (국진), read as an animal or as double junk.
constexpr Card kCup{9, 0};
/// 12K (비광), which cheapens a set of three brights.
constexpr Card kRainBright{12, 0};
constexpr Card kBonusTwo{kMonthCardCount};
constexpr Card kSecondBonusTwo{kMonthCardCount + 1};
constexpr Card kBonusThree{kMonthCardCount + 2};

constexpr CardSet kBrights = cardsOfKind(Kind::Bright);
constexpr CardSet kAnimals = cardsOfKind(Kind::Animal);
constexpr CardSet kRibbons = cardsOfKind(Kind::Ribbon);
constexpr CardSet kPlainJunk = cardsOfKind(Kind::Junk);
constexpr CardSet kDoubleJunk = cardsOfKind(Kind::DoubleJunk);
constexpr CardSet kBonusCards = cardsOfKind(Kind::Bonus);
constexpr CardSet kAllJunk = kPlainJunk | kDoubleJunk | kBonusCards;
constexpr CardSet kMonthCards = CardSet::fromBits((std::uint64_t{1} << kMonthCardCount) - 1);

constexpr CardSet kGodori{Card(2, 0), Card(4, 0), Card(8, 1)};
constexpr CardSet kRedRibbons{Card(1, 1), Card(2, 1), Card(3, 1)};
constexpr CardSet kGrassRibbons{Card(4, 1), Card(5, 1), Card(7, 1)};
constexpr CardSet kBlueRibbons{Card(6, 1), Card(9, 1), Card(10, 1)};

/// True for two different cards that the rules cannot tell apart, such as the two 1P.
constexpr bool areTwins(Card first, Card second)
{
    return first != second && first.month() == second.month() && first.kind() == second.kind() &&
           first != kBonusThree && second != kBonusThree;
}

} // namespace core::gostop
