#include "ui/kit/Keys.h"

#include <QKeyEvent>

namespace ui::kit {

Qt::Key latinKey(const QKeyEvent& event)
{
    // The standard two-set layout from A to Z, then its shifted letters.
    static const QString hangul =
        QString::fromUtf8("ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋㄸㅒㅖㅃㄲㅆㅉ");
    constexpr std::string_view kLatin = "ABCDEFGHIJKLMNOPQRSTUVWXYZEOPQRTW";
    const QString text = event.text();
    const char16_t typed = text.size() == 1        ? text.front().unicode()
                           : event.key() <= 0xFFFF ? static_cast<char16_t>(event.key())
                                                   : u'\0';
    if (const qsizetype index = hangul.indexOf(QChar(typed)); index >= 0)
        return static_cast<Qt::Key>(kLatin[static_cast<std::size_t>(index)]);
    if (typed >= 0xFF10 && typed <= 0xFF19)
        return static_cast<Qt::Key>(Qt::Key_0 + (typed - 0xFF10));
    return static_cast<Qt::Key>(event.key());
}

} // namespace ui::kit
