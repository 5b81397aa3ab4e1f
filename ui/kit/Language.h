#pragma once

#include <QString>

#include <functional>

class QObject;

namespace ui::kit {

/// Words that follow the language: `[] { return tr("Start"); }`.
using Text = std::function<QString()>;

/// Words that are the same in every language, such as a nickname.
Text verbatim(const QString& text);

/// "ko" or "en"; anything else follows the system. Takes effect at once.
void applyLanguage(const QString& code);

/// The language in force: "ko" or "en".
QString language();

/// Calls `update` now and after each change of language, for as long as `owner` lives.
void onRetranslate(QObject* owner, const std::function<void()>& update);

} // namespace ui::kit
