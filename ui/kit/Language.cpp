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

} // namespace ui::kit
