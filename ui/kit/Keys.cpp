#include "ui/kit/Keys.h"

#include <QKeyEvent>

#include <string_view>

namespace ui::kit {

namespace {

/// The letter at the key's place on a US keyboard, or 0.
char letterByPlace(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view kByCode = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM";
    const quint32 code = event.nativeVirtualKey();
#else
    constexpr std::string_view kByCode = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#if defined(Q_OS_WIN)
    constexpr quint32 kCodeOfQ = 16;
#else
    constexpr quint32 kCodeOfQ = 24;
#endif
    const quint32 code = event.nativeScanCode() - kCodeOfQ;
#endif
    return code < kByCode.size() && kByCode[code] != ' ' ? kByCode[code] : '\0';
}

} // namespace

Qt::Key plainKey(const QKeyEvent& event)
{
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return Qt::Key_unknown;
    if (event.key() == Qt::Key_Enter)
        return Qt::Key_Return;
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
    if (QChar(typed).isLetter() && QChar(typed).script() != QChar::Script_Latin) {
        if (const char letter = letterByPlace(event))
            return static_cast<Qt::Key>(letter);
    }
    return static_cast<Qt::Key>(event.key());
}

QKeySequence fullScreenKeys()
{
#if defined(Q_OS_MACOS)
    return {QKeySequence::FullScreen};
#else
    return {Qt::Key_F11};
#endif
}

} // namespace ui::kit
