#include "ui/kit/Language.h"

#include "ui/kit/Theme.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace ui::kit {

namespace {

QString languageInForce;

QString systemLanguage()
{
    const QStringList wanted = QLocale::system().uiLanguages();
    for (const QString& name : wanted) {
        const QLocale::Language spoken = QLocale(name).language();
        if (spoken == QLocale::Korean || spoken == QLocale::English)
            return QLocale::languageToCode(spoken);
    }
    return "en";
}

void installCatalogue(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName("catalogue");
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Text verbatim(const QString& text)
{
    return [text] { return text; };
}

void applyLanguage(const QString& code)
{
    const QString chosen = code == "ko" || code == "en" ? code : systemLanguage();
    if (chosen == languageInForce)
        return;
    languageInForce = chosen;

    const QLocale locale(chosen);
    const bool likeSystem = QLocale::system().language() == locale.language();
    QLocale::setDefault(likeSystem ? QLocale::system() : locale);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>("catalogue"));
    // Qt's own words: named by module where Qt is installed, merged where it is deployed.
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    installCatalogue("qt_" + chosen, qtFolder);
    installCatalogue("qtbase_" + chosen, qtFolder);
    installCatalogue("noripan_" + chosen, ":/i18n");
    emit Appearance::instance().languageChanged();
}

QString language()
{
    return languageInForce.isEmpty() ? QString("en") : languageInForce;
}

void onRetranslate(QObject* owner, const std::function<void()>& update)
{
    update();
    QObject::connect(&Appearance::instance(), &Appearance::languageChanged, owner, update);
}

QString formatDuration(qint64 milliseconds, bool tenths)
{
    const qint64 seconds = milliseconds / 1000;
    const auto padded = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const QString minutes = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60);
    const QString text = minutes + ':' + padded(seconds % 60);
    return tenths ? text + '.' + QString::number(milliseconds / 100 % 10) : text;
}

} // namespace ui::kit
