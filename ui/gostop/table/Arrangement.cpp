#include "ui/gostop/table/Arrangement.h"

#include "core/common/Random.h"

#include <QRandomGenerator>

#include <algorithm>

namespace ui::gostop {

namespace {

/// A played card stays in the hand, raised, while its owner chooses between two matches.
CardSet waitingInHand(const Position& position, int seat)
{
    const bool waiting = position.phase == Phase::ChooseForPlayed && position.mover == seat;
    return waiting ? position.turn.played : CardSet();
}

bool flipIsHeld(const TableScene& scene)
{
    return !scene.flipLanded || scene.deal.position.phase == Phase::ChooseForFlipped;
}

/// Sorted, face-down cards would betray their months by their places.
void scramble(QList<Sprite>& sprites)
{
    static const std::uint64_t kSalt = QRandomGenerator::global()->generate64();
    std::sort(sprites.begin(), sprites.end(), [](Sprite left, Sprite right) {
        return core::common::mixSeed(kSalt, left) < core::common::mixSeed(kSalt, right);
    });
}

QList<Sprite> spritesOf(CardSet cards)
{
    QList<Sprite> sprites;
    for (const Card card : cards)
        sprites << card.index();
    return sprites;
}

CardSet visibleInHand(const TableScene& scene, int seat)
{
    const Position& position = scene.deal.position;
    return (scene.open[seat] ? scene.deal.hands[seat] : position.seats[seat].shown) |
           waitingInHand(position, seat);
}

void placeHand(Poses& poses, const TableScene& scene, const TableLayout& layout, int seat)
{
    const bool isNear = seat == scene.nearSeat;
    const SeatArea& area = layout.places[scene.placeOf(seat)];
    const QList<Sprite> sprites = handOrder(scene, seat);
    const CardSet visible = visibleInHand(scene, seat);
    const CardSet raised = scene.spotlit | waitingInHand(scene.deal.position, seat);
    const double width = area.handCardWidth;
    const int gaps = std::max(1, static_cast<int>(sprites.size()) - 1);
    const double widest = width * (isNear || scene.open[seat] ? 1.1 : 0.72);
    const double step = std::min(widest, (area.hand.width() - width) / gaps);
    const double span = width + step * static_cast<double>(sprites.size() - 1);
    const double centred = std::max(area.hand.left(), layout.bounds.center().x() - span / 2);
    const double left = isNear ? centred : area.hand.right() - span;

    for (int index = 0; index < sprites.size(); ++index) {
        const Sprite sprite = sprites[index];
        const bool isCard = sprite < kCardCount;
        const double lift = isNear && isCard && raised.contains(Card(sprite)) ? 8 * layout.unit : 0;
        poses[sprite] = {.zone = Zone::Hand,
                         .seat = seat,
                         .centre = {left + width / 2 + step * index, area.hand.center().y() - lift},
                         .width = width,
                         .turn = !isCard || visible.contains(Card(sprite)) ? 1.0 : 0.0,
                         .layer = index};
    }
}

void placePile(Poses& poses, const TableScene& scene, const TableLayout& layout, int seat)
{
    const Position& position = scene.deal.position;
    const int place = scene.placeOf(seat);
    const double width = layout.places[place].pileCardWidth;
    const Pile pile = bestReading(position.seats[seat].captured, position.rules);
    for (const PileGroup& group : layout.pileGroups(place, pile)) {
        int index = 0;
        for (const Card card : group.cards) {
            const double x = group.rect.left() + width / 2 + group.step * index;
            poses[card.index()] = {Zone::Pile, seat,   {x, group.rect.center().y()}, width, 0,
                                   1,          index++};
        }
    }
}

/// One month's cards, fanned within a slot.
void placeHeap(Poses& poses, const TableScene& scene, const TableLayout& layout, int slot,
               const QList<Card>& heap)
{
    const Position& position = scene.deal.position;
    const double width = layout.floorCardWidth;
    const double gaps = std::max(1.0, static_cast<double>(heap.size() - 1));
    QPointF step(std::min(width * 0.4, (layout.slotWidth * 0.95 - width) / gaps),
                 std::min(4 * layout.unit, 8 * layout.unit / gaps));
    if (position.choices().contains(heap.first()))
        step = {std::min(width * 1.1, layout.slotWidth * 1.18 - width), 0};

    const QPointF first = layout.slotCentre(slot) - step * static_cast<double>(heap.size() - 1) / 2;
    for (int index = 0; index < heap.size(); ++index) {
        const Card card = heap[index];
        double angle = 0;
        if (index > 0 && !position.table.contains(card))
            angle = position.turn.played.contains(card) ? 5.0 + 2 * index : -6;
        poses[card.index()] = {Zone::Floor, kNobody, first + step * index, width, angle, 1, index};
    }
}

void placeAroundStock(Poses& poses, const TableScene& scene, const TableLayout& layout)
{
    const Turn& turn = scene.deal.position.turn;
    const double width = layout.floorCardWidth;
    int index = 0;
    for (const Card card : turn.setAside) {
        const QPointF offset((index - (turn.setAside.size() - 1) / 2.0) * width * 0.3, width * 1.3);
        poses[card.index()] = {
            Zone::OverStock, kNobody, layout.floor.center() + offset, width * 0.6, 0, 1, index++};
    }
    if (!turn.flipped.empty() && flipIsHeld(scene)) {
        poses[turn.flipped.first().index()] = {Zone::OverStock,
                                               kNobody,
                                               layout.floor.center() - QPointF(0, width * 0.15),
                                               layout.places[0].handCardWidth,
                                               0,
                                               1,
                                               index};
    }
}

} // namespace

QList<Sprite> handOrder(const TableScene& scene, int seat)
{
    const CardSet visible = visibleInHand(scene, seat);
    QList<Sprite> sprites = spritesOf(scene.deal.hands[seat] - visible);
    scramble(sprites);
    sprites += spritesOf(visible);
    const int passes = std::min(kMostPasses, scene.deal.position.seats[seat].passes);
    for (int pass = 0; pass < passes; ++pass)
        sprites << kCardCount + seat * kMostPasses + pass;
    return sprites;
}

bool isAdvised(const TableScene& scene, Sprite sprite)
{
    if (!scene.advised)
        return false;
    const Move move = *scene.advised;
    switch (move.action) {
    case Action::Go:
    case Action::Stop: return false;
    case Action::Pass: return sprite == kCardCount + scene.deal.position.mover * kMostPasses;
    case Action::Bomb:
        return sprite < kCardCount &&
               (scene.deal.moverHand() & cardsOfMonth(move.card.month())).contains(Card(sprite));
    default: return sprite == move.card.index();
    }
}

Poses Arranger::arrange(const TableScene& scene, const TableLayout& layout)
{
    const Position& position = scene.deal.position;
    const Turn& turn = position.turn;
    Poses poses;
    poses.fill({.centre = layout.floor.center(), .width = layout.floorCardWidth});

    // From the bottom of each heap to its top.
    const CardSet matched = turn.playedMatch | turn.flippedMatch;
    std::array<QList<Card>, kFloorKeys> heaps;
    for (const CardSet cards : {position.table - matched, position.table & matched,
                                turn.played - waitingInHand(position, position.mover),
                                flipIsHeld(scene) ? CardSet() : turn.flipped}) {
        // The dearest card, which comes first, lies on top; a choice is in the order of its keys.
        QList<Sprite> sprites = spritesOf(cards - position.choices());
        std::reverse(sprites.begin(), sprites.end());
        for (const Sprite sprite : sprites + spritesOf(cards & position.choices())) {
            const Card card(sprite);
            const int month = position.tableMonth(card);
            heaps[month > 0 ? month - 1 : kMonthCount + card.index() - kMonthCardCount] << card;
        }
    }
    assignSlots(heaps);
    for (int slot = 0; slot < kMonthCount; ++slot) {
        if (m_slots[slot] != 0 && !scene.floorCleared)
            placeHeap(poses, scene, layout, slot, heaps[m_slots[slot] - 1]);
    }
    placeAroundStock(poses, scene, layout);
    for (int seat = 0; seat < position.rules.players; ++seat) {
        placeHand(poses, scene, layout, seat);
        placePile(poses, scene, layout, seat);
    }
    return poses;
}

void Arranger::assignSlots(const std::array<QList<Card>, kFloorKeys>& heaps)
{
    for (int& slot : m_slots) {
        if (slot != 0 && heaps[slot - 1].isEmpty())
            slot = 0;
    }
    for (int key = 0; key < kFloorKeys; ++key) {
        const bool placed = std::find(m_slots.begin(), m_slots.end(), key + 1) != m_slots.end();
        if (!heaps[key].isEmpty() && !placed)
            *std::find(m_slots.begin(), m_slots.end(), 0) = key + 1;
    }
}

} // namespace ui::gostop
